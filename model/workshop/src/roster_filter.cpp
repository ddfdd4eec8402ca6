#include <maeul/workshop/roster_filter.hpp>

#include <maeul/base/words.hpp>

namespace maeul::workshop {
namespace {

std::string wordsOf(const Pack& pack, const Candidate& candidate) {
    std::string words = concat(candidate.id, '\n', inEveryLanguage(pack, candidate.name));
    if (candidate.role)
        words += inEveryLanguage(pack, pack.roles[candidate.role].name);
    if (candidate.persona)
        words += inEveryLanguage(pack, pack.personas[candidate.persona].name);
    return words;
}

} // namespace

std::string inEveryLanguage(const Pack& pack, Id<Text> key) {
    std::string lines;
    for (const Language& language : pack.texts.languages)
        lines += concat(language.find(key), '\n');
    return lines;
}

std::vector<Id<Candidate>> RosterSearch::find(const RosterFilter& filter) {
    const auto query = filter.search.empty() ? std::nullopt : std::optional(text::Query(filter.search));
    if (query && mWords.empty())
        for (const Candidate& candidate : mPack->candidates)
            mWords.emplace_back(wordsOf(*mPack, candidate));

    std::vector<Id<Candidate>> found;
    for (const Id<Candidate> id : mPack->displayOrder) {
        const Candidate& candidate = mPack->candidates[id];
        if ((!filter.role || candidate.role == filter.role) &&
            (!filter.persona || candidate.persona == filter.persona) &&
            (!filter.currency || (candidate.price.isSet() && candidate.price.currency() == filter.currency)) &&
            (!query || query->matches(mWords[id.index])))
            found.push_back(id);
    }
    return found;
}

} // namespace maeul::workshop
