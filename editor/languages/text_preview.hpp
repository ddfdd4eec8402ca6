#pragma once

#include "texts_model.hpp"

#include <maeul/text/formatter.hpp>

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace maeul::editor {

/// One key as each language's players read it, with its problems and the ways to mend them.
class TextPreview : public QScrollArea {
    Q_OBJECT

public:
    struct Typing {
        std::size_t language;
        std::string pattern;
    };

    TextPreview(Workspace& workspace, const TextsModel& model);

    void showKey(const std::string& key);
    /// Stands in for that language's text until it is taken away.
    void showTyping(std::optional<Typing> typing);

private:
    struct Lines {
        QLabel* text;
        QLabel* length;
        QLabel* remark;
    };

    void addArguments(QBoxLayout& layout);
    void addLanguage(QBoxLayout& layout, std::size_t language);
    void addProblem(QBoxLayout& layout, const Problem& problem, const std::string& locale);
    void reword();
    void reword(std::size_t language, const Message& message);
    const PackPtr& pack() const { return mModel.loaded()->pack; }

    Workspace& mWorkspace;
    const TextsModel& mModel;
    text::Formatter mFormatter;
    std::string mKey;
    std::optional<Typing> mTyping;
    std::vector<workshop::SampleArgument> mSamples;
    /// What the user gave, by name and by whether it is a number. It serves every key with such an argument.
    std::map<std::pair<std::string, bool>, std::string> mGiven;
    std::vector<Lines> mLines;
    QLabel* mRefusal = nullptr;
};

} // namespace maeul::editor
