#include "text_preview.hpp"

#include "waive_dialog.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/content/i18next.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/writing.hpp>
#include <maeul/workshop/fixes.hpp>

#include <QFormLayout>
#include <QScrollBar>

namespace maeul::editor {
namespace {

void say(QLabel& label, const QString& words) {
    label.setText(qt(text::keepingWordsWhole(words.toStdString())));
    label.setHidden(words.isEmpty());
}

} // namespace

TextPreview::TextPreview(Workspace& workspace, const TextsModel& model) : mWorkspace(workspace), mModel(model) {
    setObjectName("detail");
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(340);
}

void TextPreview::showKey(const std::string& key) {
    const int scrolled = std::exchange(mKey, key) == key ? verticalScrollBar()->value() : 0;
    mLines.clear();
    // One of its buttons may be in the middle of its click.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(5);
    if (const Id<Text> id = pack()->texts.find(key)) {
        QLabel* title = makeParagraph(key);
        title->setFont(scaledFont(font(), 1.1, true));
        layout->addWidget(title);
        if (const std::string note = workshop::TranslatorNotes(*mModel.loaded()).of(id); !note.empty())
            layout->addWidget(makeNote("note", qt(note)));
        addArguments(*layout);
        for (std::size_t language = 0; language < pack()->texts.languages.size(); ++language)
            addLanguage(*layout, language);
        reword();
    } else {
        layout->addWidget(makeNote("note", tr("No text matches the filters. Esc clears them.")));
    }
    layout->addStretch();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
}

void TextPreview::showTyping(std::optional<Typing> typing) {
    mTyping = std::move(typing);
    reword();
}

void TextPreview::addArguments(QBoxLayout& layout) {
    mSamples = workshop::sampleArgumentsOf(Display(pack(), mWorkspace.display().locale()), mKey);
    auto* form = new QFormLayout;
    layout.addLayout(form);
    for (workshop::SampleArgument& sample : mSamples) {
        if (const auto given = mGiven.find({sample.name, sample.isNumber}); given != mGiven.end())
            sample.value = given->second;
        auto* line = new QLineEdit(qt(sample.value));
        line->setObjectName("argument." + qt(sample.name));
        line->setAccessibleName(qt(sample.name));
        form->addRow(makeMutedLabel('{' + qt(sample.name) + '}'), line);
        connect(line, &QLineEdit::textChanged, this, [this, name = sample.name](const QString& value) {
            for (workshop::SampleArgument& changed : mSamples)
                if (changed.name == name)
                    mGiven[{name, changed.isNumber}] = changed.value = value.toStdString();
            reword();
        });
    }
    mRefusal = makeNote("badArgument", {}, "error");
    layout.addWidget(mRefusal);
}

void TextPreview::addLanguage(QBoxLayout& layout, std::size_t language) {
    const std::string& locale = pack()->texts.languages[language].locale();
    const Lines lines{makeParagraph({}), makeMutedLabel({}), makeNote("remark." + qt(locale), {}, "warning")};
    lines.text->setObjectName("text." + qt(locale));
    lines.text->setFont(scaledFont(font(), 1.1));
    lines.length->setObjectName("length." + qt(locale));
    lines.length->setFont(scaledFont(font(), 0.92));
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeHeading(qt(locale)), 1);
    heading->addWidget(lines.length, 0, Qt::AlignBottom);
    layout.addSpacing(8);
    layout.addLayout(heading);
    layout.addWidget(lines.text);
    layout.addWidget(lines.remark);
    mLines.push_back(lines);
    for (const Problem& problem : mModel.problemsAt(mKey, language))
        addProblem(layout, problem, locale);
}

void TextPreview::addProblem(QBoxLayout& layout, const Problem& problem, const std::string& locale) {
    QLabel* message =
        makeNote("problem", qt(problem.message), problem.severity == Severity::Error ? "error" : "warning");
    message->setToolTip(qt(problem.code));
    layout.addWidget(message);
    for (const workshop::Fix& fix : workshop::fixesFor(mWorkspace.working(), problem)) {
        const QString title =
            fontMetrics().elidedText(translatedPhrase(fix.title), Qt::ElideRight, minimumWidth() - 70);
        QToolButton* button = makeButton(withoutMnemonic(title), "fix", toolTipOf(translatedPhrase(fix.title)));
        connect(button, &QToolButton::clicked, this, [this, fix] { mWorkspace.edit(fix.make(mWorkspace.working())); });
        layout.addWidget(button);
    }
    QToolButton* waive = makeButton(tr("Waive…"), "waive", tr("Turn this check off for this text"));
    // Queued, because a change on disk may take the button away while the dialog is open.
    connect(
        waive, &QToolButton::clicked, this,
        [this, waiver = Waiver{mKey, std::string(problem.code), locale}, why = problem.message] {
            WaiveDialog(this, mWorkspace, waiver, why).exec();
        },
        Qt::QueuedConnection);
    layout.addWidget(waive);
}

void TextPreview::reword() {
    if (mLines.empty())
        return;
    const Result<Message> message = workshop::messageWith(mKey, mSamples);
    say(*mRefusal, message ? QString() : qt(message.error()));
    for (std::size_t language = 0; language < mLines.size(); ++language)
        reword(language, message.value_or(Message{mKey}));
}

void TextPreview::reword(std::size_t language, const Message& message) {
    const std::string& locale = pack()->texts.languages[language].locale();
    std::string words;
    QString remark;
    if (mTyping && mTyping->language == language) {
        const TextSettings& settings = pack()->settings.texts;
        const std::string pattern =
            settings.format == TextFormat::I18next ? icuOfI18next(mTyping->pattern) : mTyping->pattern;
        words = mFormatter.format(locale, pattern, message.arguments, settings).value_or(mTyping->pattern);
        if (const auto flaws = text::PatternExaminer(locale).examine(pattern).flaws; !flaws.empty())
            remark = qt(flaws.front().message);
    } else {
        words = mFormatter.format(Display(pack(), locale), message);
        if (const Language* fallback = fallbackFor(pack(), language, pack()->texts.find(mKey)))
            remark = tr("Players are shown the text from %1.").arg(qt(fallback->locale()));
    }
    say(*mLines[language].text, qt(words));
    say(*mLines[language].remark, remark);
    mLines[language].length->setText(tr("Length: %1").arg(text::graphemeCount(words)));
}

} // namespace maeul::editor
