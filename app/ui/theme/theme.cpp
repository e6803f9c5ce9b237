#include "app/ui/theme/theme.h"

#include "app/ui/theme/focus_ring.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QLabel>
#include <QPalette>

namespace chiaro::theme {
namespace {

QPalette darkPalette()
{
    QPalette palette(raised, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, dim);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

QString darkStyleSheet()
{
    QFile file(":/theme/dark.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@edge", edge},   {"@field", field},     {"@panel", panel},         {"@raised", raised},
        {"@hover", hover}, {"@outline", outline}, {"@faint", faint},         {"@dim", dim},
        {"@text", text},   {"@accent", accent},   {"@selection", selection}, {"@danger", danger}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

void apply()
{
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/chiaro.svg"));
    qApp->setStyleSheet(darkStyleSheet());
    new FocusRing;
}

QLabel* label(const QString& content, const char* role)
{
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(content);
    result->setProperty("role", role);
    result->setIndent(0);
    return result;
}

} // namespace chiaro::theme
