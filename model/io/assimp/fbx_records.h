#pragma once

#include <QByteArray>

#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace chiaro {

/// An array of numbers that has not been decoded yet.
struct FbxArray {
    std::string_view data;
    char type = 0; ///< The type's letter in a binary file, or 0 in a text file.
    quint32 count = 0;
    bool isCompressed = false;
};

using FbxValue = std::variant<qint64, double, std::string_view, FbxArray>;

/// Binary and text FBX files are the same tree of named records. A record holds views into the file's bytes.
struct FbxRecord {
    std::string_view name{};
    std::vector<FbxValue> values{};
    std::vector<FbxRecord> children{};

    /// Returns an empty record if there is no such child.
    const FbxRecord& child(std::string_view wanted) const;

    // These return zero or nothing for a value that is absent or of another kind.
    qint64 id(std::size_t index) const;
    double number(std::size_t index) const;
    std::string_view text(std::size_t index) const;
    FbxArray array() const;
};

/// Returns the root, whose children are the file's sections. Throws Error if the file is cut off, or older than Assimp
/// can read.
FbxRecord readFbxRecords(std::string_view bytes);

/// The words of an array in a text file.
std::vector<std::string_view> wordsOf(const FbxArray& array);

/// Decodes an array of real numbers. The result is empty if it is damaged.
std::vector<double> numbersOf(const FbxArray& array);

/// Encodes numbers so that they fill the place of a binary array's data. The result is empty if they do not fit.
QByteArray encodedInPlaceOf(const FbxArray& array, std::span<const double> numbers);

} // namespace chiaro
