#include <maeul/workshop/schedule_edits.hpp>

#include <maeul/base/words.hpp>
#include <maeul/json/building.hpp>
#include <maeul/village/load.hpp>
#include <maeul/village/village.hpp>
#include <maeul/workshop/day_preview.hpp>

namespace maeul::workshop {

Result<Edit> moveStop(const WorkingCopy& working, RecordRef owner, std::size_t stop, int minute) {
    const std::string id(idOf(working.pack(), owner));
    return makeEdit(working, "Change the schedule of " + id, [&](Editing& editing) {
        const Pack& pack = editing.pack();
        const village::Village* village = village::villageOf(pack);
        if (!village)
            throw Refusal(pack.settings.paths.village + " has errors; mend it first");
        const bool isRole = owner.table == TableKind::Roles;
        auto schedule =
            (isRole ? village->roundsOf(Id<Role>{owner.index}) : village->roundsOf(Id<Candidate>{owner.index}))
                ->schedule;
        schedule.at(stop).minute = minute;
        if (minute < 0 || minute > village::lastMinute ||
            std::ranges::adjacent_find(schedule, std::greater_equal(), &village::Rounds::Errand::minute) !=
                schedule.end())
            throw Refusal(concat("the entry must stay between its neighbours, and ", clockFace(minute), " is not"));

        Problems known;
        std::vector<json::DocumentPtr> documents;
        const auto file = village::readOverlaid(editing.files(), pack.settings.paths, known, documents);
        const json::Path path{"routines", isRole ? "roles" : "candidates", id, "schedule"};
        if (const json::Value own = json::valueAt(file->root(), path); own.isContainer()) {
            const json::Value written = file->sourceOf(json::valueAt(own, json::Path{std::to_string(stop), "0"}));
            return editing.json(written).assign(written, minute);
        }
        // An overlay that deletes it would also hide a new one in an earlier file.
        const auto hides = [&](const json::DocumentPtr& document) {
            json::Value value = document->root();
            for (auto key = path.begin(); key != path.end() && value.isContainer(); ++key)
                value = value[*key];
            return bool(value);
        };
        const auto last = std::find_if(documents.rbegin(), documents.rend() - 1, hides);
        JsonEditor& editor = editing.json((*last)->path());
        editor.put(editor.root(), path, json::listOf(schedule, [&](const village::Rounds::Errand& errand) {
                       return json::listOf(
                           std::array{json::Tree(errand.minute), json::Tree((*village->map)[errand.place].id)});
                   }));
    });
}

} // namespace maeul::workshop
