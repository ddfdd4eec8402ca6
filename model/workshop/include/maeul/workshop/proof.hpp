#pragma once

#include <maeul/display/display.hpp>
#include <maeul/display/geometry.hpp>
#include <maeul/workshop/typesetter.hpp>
#include <maeul/workshop/working_copy.hpp>

namespace maeul::workshop {

/// What is drawn of each candidate in each language.
enum class Panel { Card, Intro, Greet, Work, Collect, LevelUp };

constexpr auto namesOf(Panel) {
    return std::to_array<std::string_view>({"card", "intro", "greet", "work", "collect", "levelup"});
}

/// One text in its box.
struct Proof {
    Id<Text> key{};
    std::string text{};
    TextBox box{};
    Paragraph paragraph{};
    /// Overflow, missing glyphs, or a text from another language, less what is waived.
    Problems flaws{};
};

/// A panel as shapes, so that the editor and the HTML page show the very same. Draw them in order.
struct Drawing {
    enum class Style { Card, Chip, Bubble };

    struct Frame {
        Style style;
        Rect rect;
    };

    /// `room` is what the game gives the text. Whatever is outside it is lost there, and is drawn here as a flaw.
    struct Words {
        const Proof* proof;
        /// Where the paragraph's own corner goes.
        Point origin;
        Rect room;
    };

    /// Large enough for the overflow, within reason. Zero if the panel has no text.
    int width = 0;
    int height = 0;
    std::vector<Frame> frames{};
    std::optional<Rect> portrait{};
    std::vector<Words> words{};

    bool isFlawed() const;
};

/// Every candidate in every language and situation, set in the pack's fonts. A text is set when it is first asked for.
/// It is for one thread, and so is the LoadedPack.
class ProofSheet {
public:
    /// `locales` are the pack's or pseudo-locales; without any, all of the pack's. Fails if a font cannot be had.
    static std::expected<ProofSheet, Problems> open(LoadedPackPtr loaded, const DiskFiles& files,
                                                    std::vector<std::string> locales = {});

    const Pack& pack() const { return *mLoaded->pack; }
    const Screens& screens() const { return mScreens; }
    /// One for each language of the sheet.
    const std::vector<Display>& displays() const { return mDisplays; }
    std::vector<Stroke> outlineOf(std::uint32_t glyph) const { return mTypesetter.outlineOf(glyph); }

    /// Its Proofs live as long as the sheet.
    Drawing drawingOf(Id<Candidate> candidate, std::size_t language, Panel panel);
    /// Of those candidates' texts, each once, and of the screens' file. A pseudo-locale's are only warnings.
    Problems problemsOf(std::span<const Id<Candidate>> candidates);

private:
    ProofSheet(LoadedPackPtr loaded, Screens screens, Typesetter typesetter)
        : mLoaded(std::move(loaded)), mScreens(std::move(screens)), mTypesetter(std::move(typesetter)) {}

    const Proof& proofOf(Id<Text> key, std::size_t language, const TextBox& box, Subject about);
    Drawing cardOf(const Candidate& candidate, std::size_t language);

    LoadedPackPtr mLoaded;
    Screens mScreens;
    Typesetter mTypesetter;
    Problems mOwnProblems;
    std::vector<Display> mDisplays;
    std::map<std::pair<std::size_t, Id<Text>>, Proof> mProofs;
};

/// One HTML page that needs no other file and no font.
std::string proofPage(ProofSheet& sheet, const Files& files, std::span<const Id<Candidate>> candidates);

} // namespace maeul::workshop
