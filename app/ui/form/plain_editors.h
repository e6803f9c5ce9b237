#pragma once

#include "app/ui/form/value_editor.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace chiaro {

class TextEditor : public ValueEditor {
public:
    explicit TextEditor(const QString& name);
    void showValue(const DisplayValue& shown) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* m_line;
    QString m_shown;
};

class ToggleEditor : public ValueEditor {
public:
    explicit ToggleEditor(const QString& name);
    void showValue(const DisplayValue& shown) override;

private:
    QCheckBox* m_box;
    bool m_allOn = false;
};

class ChoiceEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const PropertyInfo& property);
    void showValue(const DisplayValue& shown) override;

private:
    void offer(const std::vector<Choice>& choices);

    QComboBox* m_box;
    std::vector<Choice> m_choices;
};

} // namespace chiaro
