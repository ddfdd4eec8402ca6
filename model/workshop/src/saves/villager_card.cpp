#include <maeul/workshop/villager_card.hpp>

#include <maeul/display/villager.hpp>

namespace maeul::workshop {

VillagerCard cardOf(const Display& display, const VillagerState& villager) {
    const Pack& pack = display.pack();
    const Candidate* candidate = candidateOf(pack, villager);
    const Role* role = pack.roles.get(villager.role);
    VillagerCard card{.name = display.villagerName(villager),
                      .nameSource = villager.rosterId ? NameSource::UnknownCandidate : NameSource::BeforeRoster,
                      .characterId = villagerCharacterId(pack, villager),
                      .faceSource = villager.rosterId ? FaceSource::UnknownCandidate : FaceSource::BeforeRoster,
                      .roleName = role ? display.name(*role) : villager.role,
                      .persona = villagerPersona(pack, villager)};
    if (candidate) {
        const Language* language = display.languageOf(candidate->name);
        card.nameKey = pack.texts.keys[candidate->name.index];
        card.nameLocale = language ? std::string_view(language->locale()) : std::string_view();
        card.nameSource = !language                                       ? NameSource::BareId
                          : display.locale().starts_with(card.nameLocale) ? NameSource::Roster
                                                                          : NameSource::OtherLanguage;
        card.faceSource = card.characterId == candidate->id ? FaceSource::Own : FaceSource::NotBaked;
    }
    if (!pack.sheets.find(card.characterId))
        card.faceSource = FaceSource::None;
    return card;
}

} // namespace maeul::workshop
