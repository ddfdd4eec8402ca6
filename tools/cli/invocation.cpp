#include "invocation.hpp"

#include "annotations.hpp"

#include <maeul/display/views.hpp>
#include <maeul/save/save_file.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/parts.hpp>
#include <maeul/workshop/translations.hpp>

#include <nlohmann/json.hpp>

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace maeul::cli {
namespace {

std::string dumped(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

Invocation::Invocation(const Arguments& given, std::ostream& errors)
    : arguments(given),
      mErrors(errors),
      mJson(std::make_unique<Json>(Json::object())),
      mDetails(std::make_unique<Json>(Json::object())) {}

Invocation::~Invocation() = default;

void Invocation::findFolder() {
    mFolder = orRefuse(
        workshop::findPack(arguments.pack.empty() ? std::nullopt : std::optional(pathFromUtf8(arguments.pack))));
    mFiles.emplace(mFolder.path);
}

workshop::WorkingCopy& Invocation::openToEdit() {
    findFolder();
    mLoaded = mWorking.emplace(mFolder.path).loaded();
    return *mWorking;
}

workshop::WorkingCopy& Invocation::openTexts() {
    if (std::error_code error;
        !arguments.dir.empty() && !std::filesystem::is_directory(pathFromUtf8(arguments.dir), error))
        throw Refusal(arguments.dir + " is not a folder");
    if (arguments.dir.empty())
        findFolder();
    else
        mFiles.emplace(mFolder.path = pathFromUtf8(arguments.dir));
    const auto load = [isPack = arguments.dir.empty(), source = arguments.source](const workshop::PackFiles& files,
                                                                                  const LoadedPack*) {
        const LoadOptions options{
            .sheets = false, .source = source, .forEach = workshop::forEachInParallel, .parts = workshop::everyPart()};
        return std::make_shared<const LoadedPack>(isPack ? loadPack(files, options)
                                                         : workshop::loadCatalogues(files, source));
    };
    mLoaded = mWorking.emplace(mFolder.path, load).loaded();
    if (!arguments.source.empty() && !mLoaded->pack->texts.closestTo(arguments.source)) {
        problems = mLoaded->problems;
        throw Refusal(concat("there is no language ", inQuotes(arguments.source),
                             " that can be read, so it cannot be the source"));
    }
    return *mWorking;
}

const Pack& Invocation::load(LoadOptions options) {
    findFolder();
    options.forEach = workshop::forEachInParallel;
    options.parts = workshop::everyPart();
    mLoaded = std::make_shared<const LoadedPack>(loadPack(*mFiles, options));
    return *mLoaded->pack;
}

const Pack& Invocation::loadToShow(LoadOptions options) {
    const Pack& pack = load(std::move(options));
    std::ranges::copy_if(mLoaded->problems, std::back_inserter(problems),
                         [](const Problem& problem) { return problem.severity >= Severity::Warning; });
    return pack;
}

Display Invocation::display() {
    Display display(maeul::text::withPseudoLocale(mLoaded->pack, arguments.locale));
    display.observeFallbacks([this](Id<Text> key, const Language& used) {
        mFallbacks.emplace(mLoaded->pack->texts.keys[key.index], used.locale());
    });
    if (!arguments.locale.empty() && !display.setLocale(arguments.locale) && !display.locale().empty())
        mErrors << "maeul: the pack has no language " << inQuotes(arguments.locale) << ", so " << display.locale()
                << " is shown\n";
    return display;
}

void Invocation::requireWritablePack() const {
    if (mFolder.isInstalled)
        throw Refusal("the installed pack is read-only; go to a pack's folder, or name one with --pack");
}

std::pair<TableKind, std::uint32_t> Invocation::findIn(std::initializer_list<TableKind> tables,
                                                       std::string_view id) const {
    NearestName nearest(id);
    std::vector<std::string_view> nouns;
    for (const TableKind table : tables) {
        const NameIndex& ids = mLoaded->pack->table(table).ids;
        if (const auto index = ids.find(id))
            return {table, *index};
        nouns.push_back(nounOf(table));
        for (std::uint32_t i = 0; i < ids.size(); ++i)
            nearest.consider(ids[i]);
    }
    throw Refusal(concat("there is no ", listed(nouns, "or"), ' ', inQuotes(id),
                         nearest.advice("the ids are in " + mLoaded->pack->settings.paths.of(*tables.begin()))));
}

void Invocation::protectInputs(const std::string& input) const {
    const std::filesystem::path out = pathFromUtf8(arguments.out);
    if (std::error_code error; std::filesystem::equivalent(pathFromUtf8(input), out, error) ||
                               workshop::isPartOfPack(files(), mLoaded->pack->settings.paths, out))
        throw Refusal(
            concat(arguments.out, " is an input or a part of the pack, so nothing was written; name another"));
}

void Invocation::writeOut(std::string_view bytes) {
    protectInputs(arguments.file);
    if (const auto written = workshop::writeFile(pathFromUtf8(arguments.out), bytes); !written)
        throw Refusal(concat("cannot write ", arguments.out, ": ", written.error()));
    json()["out"] = arguments.out;
    text += concat("Wrote ", arguments.out, '\n');
}

Save Invocation::readSave(const std::string& file) {
    auto save = maeul::readSave(json::Document(file, DiskFiles({}).read(file)), *mLoaded->pack, outsideProblems);
    if (!save)
        throw Refusal(concat(file, " was not opened"));
    return std::move(*save);
}

void Invocation::writeSave(const std::string& file, std::string_view bytes) {
    refuseOver(storeSave(pathFromUtf8(file), bytes, *mLoaded->pack), concat(file, " was not written"));
    json()["out"] = file;
    text += concat("Wrote ", file, '\n');
}

void Invocation::refuseOver(std::optional<Problem> failure, const std::string& message) {
    if (!failure)
        return;
    outsideProblems.push_back(std::move(*failure));
    throw Refusal(message);
}

void Invocation::showProgress(std::string_view line) {
    if (&mErrors == &std::cerr && isatty(2))
        mErrors << concat("\r\033[K", line) << std::flush;
}

int Invocation::finish(std::ostream& out, const std::optional<std::string>& refusal) {
    // From the current folder, so that terminals and editors can open them.
    const std::filesystem::path folder = arguments.format.empty() ? mFolder.path : fromRepositoryRoot(mFolder.path);
    for (Problem& problem : arguments.json ? std::span<Problem>() : problems)
        problem.location.file = toUtf8((folder / pathFromUtf8(problem.location.file)).lexically_normal());
    append(problems, std::move(outsideProblems));
    if (arguments.json && !mFallbacks.empty())
        json()["fallbacks"] = mFallbacks;
    for (const auto& [key, locale] : arguments.json ? decltype(mFallbacks)() : mFallbacks)
        mErrors << "maeul: " << inQuotes(key) << " is shown in " << locale << '\n';
    if (arguments.json) {
        if (refusal)
            (json() = *mDetails)["error"] = *refusal;
        Json& list = json()["problems"] = Json::array();
        for (const Problem& problem : problems)
            list.push_back(Json::parse(views::problem(problem).text()));
        out << dumped(json());
    } else if (!arguments.format.empty() && !refusal) {
        out << (arguments.format == "sarif" ? sarifOf(problems) : githubAnnotationsOf(problems) + text);
    } else {
        std::string lines;
        for (const Problem& problem : problems)
            lines += maeul::text::printable(toString(problem)) + '\n';
        (problemsAreTheAnswer ? out : mErrors) << lines;
        if (refusal)
            mErrors << "maeul: " << *refusal << '\n';
        else
            out << text;
    }
    if (!out.flush()) {
        mErrors << "maeul: cannot write to standard output\n";
        return 1;
    }
    const bool fails =
        countOf(problems, Severity::Error) > 0 || (arguments.strict && countOf(problems, Severity::Warning) > 0);
    return refusal || fails ? 1 : 0;
}

std::string failureAsJson(std::string_view message) {
    return dumped({{"error", message}, {"problems", Json::array()}});
}

} // namespace maeul::cli
