#include <maeul/workshop/fixes.hpp>

#include "new_ids.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/i18next.hpp>
#include <maeul/workshop/described_files.hpp>
#include <maeul/workshop/grid.hpp>
#include <maeul/workshop/persona_table.hpp>
#include <maeul/workshop/rebalance.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {
namespace {

using json::Type;
using json::Value;

class Fixer {
public:
    Fixer(const WorkingCopy& working, const Problem& problem)
        : mLoaded(*working.loaded()),
          mPack(working.pack()),
          mProblem(problem),
          mFile(problem.location.file),
          mPath(json::parsePointer(problem.location.pointerInOurShape()).value_or(json::Path())),
          mDocument(mFile.ends_with(".json") ? working.inOurShape(mFile) : documentOf(mFile, {})),
          mValue(valueAt(mDocument->root(), mPath)),
          mPlace(fieldAt(mPack.settings, mFile, mPath)) {}

    std::vector<Fix> run() {
        const std::string& id = mProblem.subject.id;
        if (is(codes::unknownReference) || is(codes::badChoice))
            offerNearestValue();
        if (is(codes::unknownLayer) || is(codes::unknownColor) || is(codes::animation))
            offerAdvice();
        if (is(codes::unknownKey) || is(codes::characterKeys))
            offerNearestKey();
        if (is(codes::wrongType))
            offerUnquoting();
        if (is(codes::duplicateEntry) || is(codes::unusedTrait))
            offerDeleting();
        if (is(codes::fileName))
            offerValue(id);
        if (is(codes::syntax))
            offerDeletingComma();
        if (is(codes::personaCount) || is(codes::personaVariety) || is(codes::personaMissing))
            offerPersonas();
        if (is(codes::missingCharacter))
            offer("Generate a look for " + id, [id](Editing& editing) { drawLooks(editing, {id}); });
        if ((is(codes::staleSheet) || is(codes::awaitingSheet)) && mPack.characters.find(id))
            offer("Bake " + id, [id](Editing& editing) {
                for (const Problem& problem : editing.bake({id}))
                    if (problem.severity == Severity::Error)
                        throw Refusal(concat(problem.location.file, ": ", problem.message));
            });
        if (const auto text = textPlaceOf(mLoaded, mProblem); text && mValue.is(Type::String))
            offerForText(*text);
        return std::move(mFixes);
    }

private:
    bool is(Code code) const { return mProblem.code == code.name; }

    void offer(const std::string& title, const std::function<void(Editing&)>& changes) {
        mFixes.push_back({title, [=](const WorkingCopy& working) { return makeEdit(working, title, changes); }});
    }

    void offerHere(const std::string& title, const std::function<void(JsonEditor&, Value)>& change) {
        if (mValue)
            offer(title, [change, file = mFile, path = mPath](Editing& editing) {
                const Value value = valueAt(editing.json(file).root(), path);
                if (!value)
                    throw Refusal("the problem is no longer there");
                change(editing.json(file), value);
            });
    }

    void offerValue(const std::string& text) {
        offerHere("Change to " + inQuotes(text),
                  [text](JsonEditor& editor, Value value) { editor.assign(value, text); });
    }

    void offerKey(const std::string& key) {
        if (!key.empty() && !mValue.parent()[key])
            offerHere("Change to " + inQuotes(key),
                      [key](JsonEditor& editor, Value value) { editor.renameKey(value, key); });
    }

    void offerDeleting() {
        const std::string_view name = mValue.parent().is(Type::Object) ? mValue.key() : mValue.string();
        offerHere("Delete " + inQuotes(name), [](JsonEditor& editor, Value value) { editor.remove(value); });
    }

    static std::string nearestOf(std::string_view misspelt, const std::vector<std::string_view>& names) {
        NearestName nearest(misspelt);
        for (const std::string_view name : names)
            nearest.consider(name);
        return nearest.name() == misspelt ? "" : std::string(nearest.name());
    }

    void offerNearestValue() {
        if (!mPlace.field || !mValue)
            return;
        const FieldType& type = mPlace.field->type;
        if (type.keyTarget && mValue.keyLocation() == mProblem.location) {
            const Field keys{{}, {}, {}, {.kind = FieldType::Kind::Reference, .targets = {*type.keyTarget}}, nullptr};
            const std::string* renamed = mPack.migrations.renamed(*type.keyTarget, mValue.key());
            offerKey(renamed ? *renamed : nearestOf(mValue.key(), choicesOf(keys, mPack)));
            return offerDeleting();
        }
        const std::string* renamed =
            type.targets.empty() ? nullptr : mPack.migrations.renamed(type.targets.front(), mValue.string());
        if (const std::string nearest =
                renamed ? *renamed : nearestOf(mValue.string(), choicesOf(*mPlace.field, mPack));
            !nearest.empty())
            offerValue(nearest);
        if (mValue.parent().is(Type::Array))
            offerDeleting();
    }

    /// The check has already searched the layer library, and its message names what it found.
    void offerAdvice() {
        constexpr std::string_view lead = "did you mean \"";
        const std::string& message = mProblem.message;
        if (const std::size_t at = message.rfind(lead); at != std::string::npos && mValue.is(Type::String)) {
            const std::size_t start = at + lead.size();
            offerValue(message.substr(start, message.find('"', start) - start));
        }
    }

    void offerNearestKey() {
        std::vector<std::string_view> keys;
        if (mPlace.owner && !mPlace.field)
            std::ranges::transform(mPlace.owner->fields, std::back_inserter(keys), &Field::key);
        offerKey(nearestOf(mValue.key(), keys));
    }

    void offerUnquoting() {
        if (!mPlace.field || !mValue.is(Type::String) || mPlace.field->type.kind > FieldType::Kind::Decimal)
            return;
        Field single = *mPlace.field;
        single.type.containers.clear();
        if (const auto parsed = parseCell(single, mValue.string(), mPack); parsed && *parsed)
            offerHere("Change to " + (*parsed)->plain(),
                      [tree = **parsed](JsonEditor& editor, Value value) { editor.assign(value, tree); });
    }

    void offerDeletingComma() {
        const std::string& text = mDocument->text();
        const std::size_t at = mDocument->errorOffset();
        if (at < text.size() && text[at] == ',' && mProblem.message.contains("closing bracket"))
            offer("Delete the comma", [file = mFile, mended = std::string(text).erase(at, 1)](Editing& editing) {
                editing.write(file, mended);
            });
    }

    void offerForText(const TextPlace& place) {
        if (is(codes::unusedText) && !isGatheredPlural(mValue))
            offerDeleting();
        if (is(codes::staleTranslation))
            offer("Keep the translation", [place](Editing& editing) {
                acceptTranslations(editing, {.language = place.language, .keys = {place.key}});
            });
        for (const text::Flaw& flaw :
             text::PatternExaminer(mPack.texts.languages[place.language].locale()).examine(mValue.string()).flaws)
            if (!flaw.mended.empty() && !mDocument->source() && mProblem.message.ends_with(flaw.message))
                offerValue(flaw.mended);
    }

    void offerCell(const std::string& title, TableKind table, const CellChange& change) {
        mFixes.push_back(
            {title, [=](const WorkingCopy& working) { return setCells(working, nameOf(table), std::array{change}); }});
    }

    void offerPersonas() {
        const std::string& id = mProblem.subject.id;
        if (const Candidate* candidate = is(codes::personaMissing) ? mPack.candidates.get(id) : nullptr) {
            if (const Persona* persona = mPack.personas.get(mostWantedPersona(mPack, candidate->role)))
                offerCell(concat("Make ", id, ' ', persona->id), TableKind::Roster, {id, "persona", persona->id});
            return;
        }
        if (const Rebalance proposal = proposeRebalance(mPack); proposal.obstacle.empty())
            mFixes.push_back({concat("Rebalance with ", counted(proposal.moves.size(), "change")),
                              [proposal](const WorkingCopy& working) { return applyRebalance(working, proposal); }});
        if (const Id<Persona> persona = is(codes::personaCount) ? mPack.personas.find(id) : Id<Persona>()) {
            const std::string heads = std::to_string(PersonaTable(mPack).personas[persona.index].count);
            offerCell(concat("Set the target of ", id, " to ", heads), TableKind::Personas, {id, "count", heads});
        }
    }

    const LoadedPack& mLoaded;
    const Pack& mPack;
    const Problem& mProblem;
    const std::string& mFile;
    json::Path mPath;
    json::DocumentPtr mDocument;
    Value mValue;
    FieldPlace mPlace;
    std::vector<Fix> mFixes;
};

} // namespace

std::vector<Fix> fixesFor(const WorkingCopy& working, const Problem& problem) {
    return Fixer(working, problem).run();
}

} // namespace maeul::workshop
