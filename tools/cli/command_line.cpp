#include "command_line.hpp"

#include "verbs.hpp"

#include <maeul/art/vignette_player.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/workshop/simulation.hpp>

#include <CLI/CLI.hpp>

#include <charconv>

namespace maeul::cli {
namespace {

constexpr int wrongUsage = 2;
constexpr int largestPortrait = 1536;

class Parser {
public:
    Parser() {
        mApp.set_version_flag("--version", MAEUL_VERSION);
        mApp.require_subcommand(0, 1);
        mApp.footer("Each verb has --help with an example.\n"
                    "Exit status: 0 fine, 1 the input has errors or was refused, 2 wrong usage.");
        addReportVerbs();
        addEconomyVerbs();
        addPictureVerbs();
        addBakingVerbs();
    }

    int run(std::vector<std::string> words, std::ostream& out, std::ostream& errors) {
        const bool wantsJson = std::ranges::count(words, "--json") > 0;
        try {
            if (words.empty())
                throw CLI::ValidationError("a verb is needed\n\n" + mApp.help());
            checkVerb(words.front());
            std::ranges::reverse(words);
            mApp.parse(words);
            if (mArguments.at && hasExtension(mArguments.out, ".gif"))
                throw CLI::ValidationError("--at picks one frame, so --out must be a .png");
        } catch (const CLI::Success& done) {
            return mApp.exit(done, out, errors);
        } catch (const CLI::ParseError& error) {
            if (wantsJson)
                out << failureAsJson(error.what());
            else
                errors << "maeul: " << error.what() << "\nRun with --help for more.\n";
            return wrongUsage;
        }
        Invocation invocation(mArguments, errors);
        try {
            mVerb(invocation);
        } catch (const std::exception& refusal) {
            return invocation.finish(out, refusal.what());
        }
        return invocation.finish(out, std::nullopt);
    }

private:
    void checkVerb(const std::string& word) const {
        NearestName nearest(word);
        for (const CLI::App* verb : mApp.get_subcommands({}))
            nearest.consider(verb->get_name());
        if (nearest.name() != word && word != "-h" && word != "--help" && word != "--version")
            throw CLI::ValidationError(
                concat(inQuotes(word), " is not a verb", nearest.advice("the verb comes first")));
    }

    CLI::App& verb(const std::string& name, void (*action)(Invocation&), const std::string& summary,
                   const std::string& example) {
        CLI::App& app = *mApp.add_subcommand(name, summary);
        app.footer(concat("Example:\n  maeul ", name, ' ', example));
        app.callback([this, action] { mVerb = action; });
        text(app, "--pack", mArguments.pack, "DIR",
             "The pack's folder; by default the current one, else the installed pack");
        text(app, "--locale", mArguments.locale, "TAG", "The language of the pack's texts, such as ko")
            ->envname("MAEUL_LOCALE");
        app.add_flag("--json", mArguments.json, "Print one JSON object, also on failure");
        app.add_flag("--strict", mArguments.strict, "Fail on warnings too");
        return app;
    }

    /// An empty value, as from an unset shell variable, must not pass for an absent option.
    static CLI::Option* text(CLI::App& app, const std::string& name, std::string& value, const std::string& type,
                             const std::string& help) {
        return app.add_option(name, value, help)->type_name(type)->check([](const std::string& given) {
            return std::string(given.empty() ? "it is empty" : "");
        });
    }

    /// The library would read 036 as octal.
    template <class Number>
    static void number(CLI::App& app, const std::string& name, Number& value, std::int64_t min, std::int64_t max,
                       const std::string& help) {
        const auto read = [&value, name, min, max](const std::string& given) {
            std::int64_t parsed = 0;
            const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), parsed);
            if (error != std::errc() || end != given.data() + given.size() || parsed < min || parsed > max)
                throw CLI::ValidationError(name, concat("it must be a whole number from ", min, " to ", max));
            value = Number(parsed);
        };
        app.add_option_function<std::string>(name, read, help)->type_name("N");
    }

    void out(CLI::App& app, const std::vector<std::string_view>& extensions) {
        const std::string kinds = listed(extensions, "or");
        text(app, "--out", mArguments.out, "FILE", concat("The ", kinds, " to write"))
            ->required()
            ->check([extensions, kinds](const std::string& path) {
                const bool fits = std::ranges::any_of(extensions, [&](auto kind) { return hasExtension(path, kind); });
                return fits ? std::string() : "the name must end in " + kinds;
            });
    }

    void addReportVerbs() {
        verb("check", check, "Run every rule on the pack", "--pack my-game --strict")
            .add_flag("--no-pictures", mArguments.noPictures, "Leave out sheets, backgrounds, icons and layers");

        CLI::App& list = verb("roster", roster, "List the candidates, in display order", "--role farmer --locale ko");
        text(list, "--role", mArguments.role, "ID", "Only this role");
        text(list, "--persona", mArguments.persona, "ID", "Only this persona");
        text(list, "--currency", mArguments.currency, "", "Only those who cost this")
            ->check(CLI::IsMember({"gold", "seals"}));
        list.add_option("--search", mArguments.search, "Words in any language, or Korean initial consonants");

        text(verb("show", show, "Show one candidate", "farmer-1 --json"), "ID", mArguments.id, "", "A candidate")
            ->required();
        verb("personas", personas, "Show the role-by-persona table and its rules", "--locale ko");
        verb("catalogue", catalogue, "List items, places and recipes, with who yields or uses each", "--search wheat")
            .add_option("--search", mArguments.search, "Words in any language, or Korean initial consonants");
    }

    void addEconomyVerbs() {
        CLI::App& replay = verb("play", play, "Run a replay", "bug-report.json --out end.json");
        text(replay, "FILE", mArguments.file, "", "The replay")->required();
        text(replay, "--out", mArguments.out, "SAVE", "Where to write the final save");

        CLI::App& days = verb("simulate", simulate, "Play a new game for some days, as stated kinds of player",
                              "--days 60 --policy regular");
        number(days, "--days", mArguments.days, 1, workshop::maxSimulatedDays, "How long; 30 by default");
        text(days, "--policy", mArguments.policy, "", "Only the player who returns every 1, 4 or 12 hours")
            ->check(CLI::IsMember({"keen", "regular", "casual"}));
        number(days, "--every", mArguments.everyMinutes, 5, 43'200,
               "Instead, a player who returns every so many minutes");
        text(days, "--buys", mArguments.spending, "", "Whatever is cheapest (the default), or with a leaning")
            ->check(CLI::IsMember({"thrifty", "recruits", "levels"}));
        number(days, "--seed", mArguments.seed, 0, limits::amount, "The game's seed; 1 by default");
        days.add_flag("--csv", mArguments.csv, "Print every day as CSV")->excludes("--json");
        days.get_option("--every")->excludes("--policy");

        CLI::App& yields = verb("curves", curves, "Show what candidates earn, cost and pay back", "farmer-2");
        text(yields, "ID", mArguments.id, "", "One candidate at every level; by default everyone at one level");
        number(yields, "--level", mArguments.level, 1, 10'000, "That level; by default the one at which each joins");
    }

    void addPictureVerbs() {
        CLI::App& bust = verb("portrait", portrait, "Write a portrait", "cook-2 --size 36 --out cook.png");
        text(bust, "ID", mArguments.id, "", "A candidate, role or character")->required();
        number(bust, "--size", mArguments.size, 1, largestPortrait,
               "Its width: 36 on cards, 48 (the default) in detail");
        out(bust, {".png"});

        CLI::App& scene = verb("vignette", vignette, "Write a frame of a work vignette, or its loop",
                               "miner-1 --mine gold_mine --zoom 3 --out miner.gif");
        text(scene, "ID", mArguments.id, "", "A candidate or role")->required();
        out(scene, {".png", ".gif"});
        number(scene, "--at", mArguments.at, 0, limits::amount, "The time of a .png's frame, in milliseconds");
        text(scene, "--mine", mArguments.mine, "ID", "The mine that a miner works");
        CLI::Option* dungeon =
            text(scene, "--dungeon", mArguments.dungeon, "ID", "Show a fighter's battle in this dungeon");
        scene.add_flag("--boss", mArguments.boss, "Show the dungeon's boss")->needs(dungeon);
        number(scene, "--zoom", mArguments.zoom, 1, art::VignettePlayer::maxZoom, "Enlarge by a whole number");

        CLI::App& cast =
            verb("contact-sheet", contactSheet, "Write every portrait in one picture", "--size 96 --out cast.png");
        number(cast, "--size", mArguments.size, 1, largestPortrait, "The width of each portrait");
        out(cast, {".png"});
    }

    void addBakingVerbs() {
        CLI::App& oven =
            verb("bake", bake, "Bake character definitions into sheets", "farmer-1 --layers ../lpc --out sheets");
        oven.add_option("ID", mArguments.ids, "Characters; by default all")->type_name("");
        text(oven, "--layers", mArguments.layers, "DIR", "A layer library to use instead of the pack's");
        text(oven, "--out", mArguments.out, "DIR", "A folder to use instead of the pack's sheets");
        oven.add_flag("--force", mArguments.force, "Also replace sheets that are up to date, or not the baker's own");

        CLI::App& tailor =
            verb("looks", looks, "Generate candidates' looks from their role's original", "farmer-3 --seed 7");
        tailor.add_option("ID", mArguments.ids, "Candidates to draw again; by default those without a look")
            ->type_name("");
        number(tailor, "--seed", mArguments.seed, 0, limits::amount, "Another seed; without IDs, draws everyone again");
        tailor.add_flag("--force", mArguments.force, "Also replace edited looks; without IDs, draws everyone again");
        tailor.add_flag("--dry-run", mArguments.dryRun, "Write nothing");

        CLI::App& importer = verb("import-look", importLook, "Make a character from an export of the LPC generator",
                                  "mayor export.json --layers ../lpc");
        text(importer, "ID", mArguments.id, "", "The character to write")->required();
        text(importer, "FILE", mArguments.file, "", "The generator's JSON export")->required();
        text(importer, "--layers", mArguments.layers, "DIR", "The generator's folder");
        importer.add_flag("--force", mArguments.force, "Replace an existing definition");
    }

    CLI::App mApp{"Maeul: a villager roster and its pictures", "maeul"};
    Arguments mArguments;
    void (*mVerb)(Invocation&) = nullptr;
};

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    return Parser().run(std::move(arguments), out, errors);
}

} // namespace maeul::cli
