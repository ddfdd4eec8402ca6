#include <maeul/workshop/proof.hpp>

#include "../checks/checker.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/translations.hpp>

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace maeul::workshop {
namespace {

namespace fs = std::filesystem;

constexpr int margin = 8;
constexpr int chipMargin = 6;
constexpr int tail = 7;

FileContent readFont(const DiskFiles& files, const std::string& name) {
    FileContent content = files.read(name);
    std::vector<fs::path> folders{"/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts",
                                  "/System/Library/Fonts"};
    for (const auto& [variable, below] :
         {std::pair("HOME", ".local/share/fonts"), {"HOME", "Library/Fonts"}, {"WINDIR", "Fonts"}})
        if (const char* folder = std::getenv(variable))
            folders.push_back(fs::path(folder) / below);
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::recursive_directory_iterator entry(folder, error), end; content.isMissing() && !error && entry != end;
             entry.increment(error))
            if (toUtf8(entry->path().filename()) == name)
                content = DiskFiles({}).read(toUtf8(entry->path()));
    }
    return content;
}

int roundedUp(float length) {
    return int(std::ceil(length));
}

int heightOf(const Proof& proof, std::size_t lines) {
    return roundedUp(proof.paragraph.lineHeight * float(lines));
}

std::string overflowOf(const Proof& proof) {
    const auto& [glyphs, lines, width, lineHeight, missing] = proof.paragraph;
    if (std::ssize(lines) > proof.box.lines)
        return concat("it takes ", lines.size(), " lines, and there is room for ", proof.box.lines, "; shorten it");
    // Half a pixel is lost in rounding.
    if (width > float(proof.box.width) + 0.5F)
        return concat(proof.box.lines == 1 ? "it is clipped: it is " : "a word of it is ", roundedUp(width),
                      " px wide, and there is room for ", proof.box.width, "; shorten it");
    return {};
}

std::string namesOfCharacters(const std::u32string& characters) {
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> names;
    for (const char32_t c : characters.substr(0, mostNamed))
        names.push_back(fmt::format("U+{:04X}", std::uint32_t(c)));
    if (characters.size() > mostNamed)
        names.push_back(concat(characters.size() - mostNamed, " more"));
    return listed(names, "or");
}

/// Makes room for the overflow, which right-to-left text has on its left.
Drawing fitted(Drawing drawing) {
    int shift = 0;
    for (const auto& [proof, origin, room] : drawing.words) {
        const int width = std::min(roundedUp(proof->paragraph.width), 2 * proof->box.width) + 2;
        const std::size_t lines = std::min(proof->paragraph.lines.size(), 3 * std::size_t(proof->box.lines));
        if (text::startsRightToLeft(proof->text))
            shift = std::max(shift, width - room.x - room.width);
        else
            drawing.width = std::max(drawing.width, room.x + width);
        drawing.height = std::max(drawing.height, room.y + heightOf(*proof, lines) + 2);
    }
    drawing.width += shift;
    for (Drawing::Frame& frame : drawing.frames)
        frame.rect.x += shift;
    for (Drawing::Words& words : drawing.words) {
        words.origin.x += shift;
        words.room.x += shift;
    }
    if (drawing.portrait)
        drawing.portrait->x += shift;
    return drawing;
}

Drawing framed(const Proof& proof, Drawing::Style style) {
    if (proof.text.empty())
        return {};
    const Rect room{margin, margin, proof.box.width,
                    heightOf(proof, std::min(proof.paragraph.lines.size(), std::size_t(proof.box.lines)))};
    const Rect frame{0, 0, room.width + 2 * margin, room.height + 2 * margin};
    Drawing drawing{frame.width, frame.height + (style == Drawing::Style::Bubble ? tail : 0), {{style, frame}}};
    drawing.words.push_back({&proof, {room.x, room.y}, room});
    return fitted(std::move(drawing));
}

} // namespace

bool Drawing::isFlawed() const {
    return std::ranges::any_of(words, [](const Words& one) { return !one.proof->flaws.empty(); });
}

std::expected<ProofSheet, Problems> ProofSheet::open(LoadedPackPtr loaded, const DiskFiles& files,
                                                     std::vector<std::string> locales) {
    const Pack& pack = *loaded->pack;
    const std::string& path = pack.settings.paths.screens;
    Screens screens;
    Problems problems;
    const json::DocumentPtr document = json::readDocument(files, path);
    if (document->isMissing())
        problems.emplace_back(codes::absentTable, Location{path},
                              "this is not there, so the fonts and sizes are Maeul's own and not your game's");
    else
        readFile(*document, screens, problems);
    const auto placeOfFont = [&](std::size_t font) {
        return document->root() ? elementAt(document->root().nearest("fonts"), font).location() : Location{path};
    };
    std::vector<std::string> fonts;
    for (const std::string& name : screens.fonts) {
        FileContent font = readFont(files, name);
        if (font.problem)
            problems.emplace_back(
                codes::missingFile, placeOfFont(fonts.size()),
                concat("the font ", inQuotes(name),
                       " is neither in the pack nor installed; put it in the pack, and write its path here"));
        fonts.push_back(std::move(font.bytes));
    }
    auto typesetter = Typesetter::open(std::move(fonts));
    if (!typesetter && countOf(problems, Severity::Error) == 0)
        problems.emplace_back(codes::unreadableFile, placeOfFont(typesetter.error()),
                              "this is no TrueType or OpenType font; name a .ttf or .otf file");
    if (countOf(problems, Severity::Error) > 0)
        return std::unexpected(std::move(problems));

    if (locales.empty())
        std::ranges::transform(pack.texts.languages, std::back_inserter(locales), &Language::locale);
    ProofSheet sheet(std::move(loaded), std::move(screens), std::move(*typesetter));
    sheet.mOwnProblems = std::move(problems);
    for (const std::string& locale : locales)
        sheet.mDisplays.emplace_back(text::withPseudoLocale(sheet.mLoaded->pack, locale), locale);
    return sheet;
}

const Proof& ProofSheet::proofOf(Id<Text> key, std::size_t language, const TextBox& box, Subject about) {
    const auto [entry, isNew] = mProofs.try_emplace({language, key});
    Proof& proof = entry->second;
    if (!isNew)
        return proof;
    Display display = mDisplays[language];
    const Language* fallback = nullptr;
    display.observeFallbacks([&](Id<Text>, const Language& used) { fallback = &used; });
    const std::string locale(display.locale());
    proof = {key, std::string(display.text(key)), box};
    proof.paragraph = mTypesetter.set(proof.text, locale, box, mScreens.lineHeight);
    if (proof.text.empty())
        return proof;

    const Language* own = pack().texts.exactly(locale);
    const Origins::Language& origin =
        mLoaded->origins.languages[own ? std::size_t(own - pack().texts.languages.data()) : sourceIndexOf(pack())];
    const std::string_view name = pack().texts.keys[key.index];
    const auto flag = [&](Code code, const std::string& message) {
        if (!message.empty())
            proof.flaws.emplace_back(Code{code.name, own ? code.severity : Severity::Warning},
                                     origin[key] ? origin[key].location() : placeOfMissing(origin, name),
                                     concat(inQuotes(name), own ? "" : " in " + locale, ": ", message), about);
    };
    flag(codes::missingText, fallback ? concat(locale, " has no such text, so ", fallback->locale(), " is shown") : "");
    flag(codes::textOverflow, overflowOf(proof));
    flag(codes::missingGlyph, proof.paragraph.missing.empty()
                                  ? ""
                                  : concat("no font has ", namesOfCharacters(proof.paragraph.missing),
                                           "; use other characters, or add a font"));
    if (!proof.flaws.empty()) {
        Checker checker(*mLoaded);
        checker.problems = std::move(proof.flaws);
        applyWaivers(checker, *mLoaded, false);
        pack().settings.apply(checker.problems);
        proof.flaws = std::move(checker.problems);
    }
    return proof;
}

Drawing ProofSheet::cardOf(const Candidate& candidate, std::size_t language) {
    Drawing card;
    const int left = 2 * margin + cardPortraitSize;
    const int column = std::max({mScreens.name.width, mScreens.role.width, mScreens.persona.width + 2 * chipMargin});
    int top = margin;
    const auto addLine = [&](const auto* record, const TextBox& box, bool isChip) {
        const Proof* proof = record ? &proofOf(record->name, language, box, Checker::subjectOf(*record)) : nullptr;
        if (!proof || proof->text.empty())
            return;
        // A chip is as wide as its text, up to its limit.
        const int width = isChip ? std::min(box.width, roundedUp(proof->paragraph.width)) : box.width;
        const int inset = isChip ? chipMargin : 0;
        const bool isRightToLeft = text::startsRightToLeft(proof->text);
        const Rect room{isRightToLeft ? left + column - inset - width : left + inset, top + inset / 2, width,
                        heightOf(*proof, std::size_t(box.lines))};
        const Point origin{isRightToLeft ? room.x + width - box.width : room.x, room.y};
        if (isChip)
            card.frames.push_back(
                {Drawing::Style::Chip, {room.x - inset, room.y - 1, width + 2 * inset, room.height + 2}});
        card.words.push_back({proof, origin, room});
        top = room.y + room.height;
    };
    addLine(&candidate, mScreens.name, false);
    addLine(pack().roles.get(candidate.role), mScreens.role, false);
    addLine(pack().personas.get(candidate.persona), mScreens.persona, true);
    const Rect frame{0, 0, left + column + margin, std::max(top, margin + cardPortraitSize) + margin};
    card.frames.insert(card.frames.begin(), {Drawing::Style::Card, frame});
    card.portrait = {margin, margin, cardPortraitSize, cardPortraitSize};
    card.width = frame.width;
    card.height = frame.height;
    return fitted(std::move(card));
}

Drawing ProofSheet::drawingOf(Id<Candidate> id, std::size_t language, Panel panel) {
    const Candidate& candidate = pack().candidates[id];
    const Persona* persona = pack().personas.get(candidate.persona);
    if (panel == Panel::Card)
        return cardOf(candidate, language);
    if (panel == Panel::Intro)
        return framed(proofOf(candidate.intro, language, mScreens.intro, Checker::subjectOf(candidate)),
                      Drawing::Style::Card);
    if (panel == Panel::Greet)
        return framed(proofOf(candidate.line, language, mScreens.bubble, Checker::subjectOf(candidate)),
                      Drawing::Style::Bubble);
    if (!persona)
        return {};
    const Id<Text> key = persona->say[std::size_t(panel) - std::size_t(Panel::Greet)];
    return framed(proofOf(key, language, mScreens.bubble, Checker::subjectOf(*persona)), Drawing::Style::Bubble);
}

Problems ProofSheet::problemsOf(std::span<const Id<Candidate>> candidates) {
    Problems problems = mOwnProblems;
    std::set<const Proof*> seen;
    for (const Id<Candidate> candidate : candidates)
        for (std::size_t language = 0; language < mDisplays.size(); ++language)
            for (std::size_t panel = 0; panel < namesOf(Panel{}).size(); ++panel)
                for (const Drawing::Words& words : drawingOf(candidate, language, Panel(panel)).words)
                    if (!words.proof->flaws.empty() && seen.insert(words.proof).second)
                        append(problems, words.proof->flaws);
    pack().settings.apply(problems);
    return problems;
}

} // namespace maeul::workshop
