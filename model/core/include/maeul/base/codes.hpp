#pragma once

#include <maeul/base/problem.hpp>

/// Every kind of problem, with its usual severity. docs/checks.md explains each.
namespace maeul::codes {

// Files
inline constexpr Code missingFile{"missing-file", Severity::Error};
inline constexpr Code unreadableFile{"unreadable-file", Severity::Error};
inline constexpr Code emptyFile{"empty-file", Severity::Error};
inline constexpr Code notUtf8{"not-utf8", Severity::Error};
inline constexpr Code syntax{"syntax", Severity::Error};
inline constexpr Code limit{"limit", Severity::Error};
inline constexpr Code duplicateKey{"duplicate-key", Severity::Error};
inline constexpr Code absentTable{"absent-table", Severity::Note};

// Values
inline constexpr Code wrongType{"wrong-type", Severity::Error};
inline constexpr Code outOfRange{"out-of-range", Severity::Error};
inline constexpr Code badChoice{"bad-choice", Severity::Error};
inline constexpr Code badId{"bad-id", Severity::Error};
inline constexpr Code badPath{"bad-path", Severity::Error};
inline constexpr Code badPattern{"bad-pattern", Severity::Error};
inline constexpr Code missingKey{"missing-key", Severity::Error};
inline constexpr Code unknownKey{"unknown-key", Severity::Warning};
inline constexpr Code duplicateId{"duplicate-id", Severity::Error};
inline constexpr Code duplicateEntry{"duplicate-entry", Severity::Warning};
inline constexpr Code unknownReference{"unknown-reference", Severity::Error};
inline constexpr Code badCell{"bad-cell", Severity::Error};
inline constexpr Code fileName{"file-name", Severity::Error};
inline constexpr Code characterKeys{"character-keys", Severity::Error};

// Personas
inline constexpr Code personaMissing{"persona-missing", Severity::Error};
inline constexpr Code personaVariety{"persona-variety", Severity::Error};
inline constexpr Code personaCount{"persona-count", Severity::Warning};

// Rules across records
inline constexpr Code price{"price", Severity::Error};
inline constexpr Code roleKind{"role-kind", Severity::Error};
inline constexpr Code wrongRole{"wrong-role", Severity::Error};
inline constexpr Code unusedTrait{"unused-trait", Severity::Warning};
inline constexpr Code noYield{"no-yield", Severity::Warning};
inline constexpr Code missingCharacter{"missing-character", Severity::Warning};
inline constexpr Code animation{"animation", Severity::Error};

// The economy
inline constexpr Code unobtainable{"unobtainable", Severity::Error};
inline constexpr Code recipeCycle{"recipe-cycle", Severity::Error};
inline constexpr Code recipeLoss{"recipe-loss", Severity::Warning};
inline constexpr Code outclassed{"outclassed", Severity::Warning};
inline constexpr Code unreachable{"unreachable", Severity::Warning};

// Saves and replays
inline constexpr Code newerSave{"newer-save", Severity::Error};
inline constexpr Code migration{"migration", Severity::Error};
inline constexpr Code alias{"alias", Severity::Error};
inline constexpr Code migrationConflict{"migration-conflict", Severity::Error};
inline constexpr Code lostValue{"lost-value", Severity::Error};
inline constexpr Code playerLoss{"player-loss", Severity::Warning};
inline constexpr Code contradictorySave{"contradictory-save", Severity::Warning};
inline constexpr Code unknownInSave{"unknown-in-save", Severity::Warning};

// The village's day
inline constexpr Code badOverlay{"bad-overlay", Severity::Error};
inline constexpr Code placeCycle{"place-cycle", Severity::Error};
inline constexpr Code removedPlace{"removed-place", Severity::Warning};
inline constexpr Code scheduleOrder{"schedule-order", Severity::Error};
inline constexpr Code tightSchedule{"tight-schedule", Severity::Warning};
inline constexpr Code nothingToSay{"nothing-to-say", Severity::Warning};
inline constexpr Code neverSaid{"never-said", Severity::Warning};

// Stories
inline constexpr Code storyRule{"story-rule", Severity::Error};
inline constexpr Code deadEvent{"dead-event", Severity::Warning};
inline constexpr Code deadQuest{"dead-quest", Severity::Warning};
inline constexpr Code deadEnding{"dead-ending", Severity::Warning};
inline constexpr Code unreadFlag{"unread-flag", Severity::Warning};

// Bundles
inline constexpr Code damagedBundle{"damaged-bundle", Severity::Error};
inline constexpr Code mismatchedBundle{"mismatched-bundle", Severity::Error};

// Texts
inline constexpr Code textSyntax{"text-syntax", Severity::Error};
inline constexpr Code missingText{"missing-text", Severity::Error};
inline constexpr Code textArguments{"text-arguments", Severity::Error};
inline constexpr Code hiddenPlaceholder{"hidden-placeholder", Severity::Error};
inline constexpr Code foreignPlaceholder{"foreign-placeholder", Severity::Error};
inline constexpr Code pluralForms{"plural-forms", Severity::Warning};
inline constexpr Code fixedParticle{"fixed-particle", Severity::Warning};
inline constexpr Code untranslated{"untranslated", Severity::Warning};
inline constexpr Code staleTranslation{"stale-translation", Severity::Warning};
inline constexpr Code unusedText{"unused-text", Severity::Warning};
inline constexpr Code sameText{"same-text", Severity::Warning};
inline constexpr Code unusedWaiver{"unused-waiver", Severity::Warning};
inline constexpr Code textOverflow{"text-overflow", Severity::Error};
inline constexpr Code missingGlyph{"missing-glyph", Severity::Error};
inline constexpr Code languageSwitch{"language-switch", Severity::Error};

// Pictures
inline constexpr Code missingVignette{"missing-vignette", Severity::Error};
inline constexpr Code missingTool{"missing-tool", Severity::Error};
inline constexpr Code placeholder{"placeholder", Severity::Note};
inline constexpr Code awaitingSheet{"awaiting-sheet", Severity::Warning};
inline constexpr Code missingPicture{"missing-picture", Severity::Error};
inline constexpr Code badPicture{"bad-picture", Severity::Error};
inline constexpr Code blankPicture{"blank-picture", Severity::Error};
inline constexpr Code samePortrait{"same-portrait", Severity::Warning};
inline constexpr Code staleSheet{"stale-sheet", Severity::Warning};

// Baking
inline constexpr Code unknownLayer{"unknown-layer", Severity::Error};
inline constexpr Code unknownColor{"unknown-color", Severity::Error};
inline constexpr Code slotTaken{"slot-taken", Severity::Warning};
inline constexpr Code layerLeftOut{"layer-left-out", Severity::Warning};
inline constexpr Code layerSubstituted{"layer-substituted", Severity::Note};
inline constexpr Code layerGap{"layer-gap", Severity::Warning};
inline constexpr Code libraryFault{"library-fault", Severity::Warning};
inline constexpr Code uncredited{"uncredited", Severity::Warning};
inline constexpr Code noDrmLicence{"no-drm-licence", Severity::Note};
inline constexpr Code foreignSheet{"foreign-sheet", Severity::Error};
inline constexpr Code editedLook{"edited-look", Severity::Note};
inline constexpr Code unusedTag{"unused-tag", Severity::Warning};
inline constexpr Code cannotWrite{"cannot-write", Severity::Error};

// clang-format off
inline constexpr std::array all{
    missingFile, unreadableFile, emptyFile, notUtf8, syntax, limit, duplicateKey, absentTable, wrongType, outOfRange,
    badChoice, badId, badPath, badPattern, missingKey, unknownKey, duplicateId, duplicateEntry, unknownReference,
    badCell, fileName, characterKeys, personaMissing, personaVariety, personaCount, price, roleKind, wrongRole, unusedTrait,
    noYield, missingCharacter, animation, missingText, textArguments, missingVignette, missingTool, placeholder,
    awaitingSheet, missingPicture, badPicture, blankPicture, samePortrait, staleSheet, unknownLayer, unknownColor,
    slotTaken, layerLeftOut, layerSubstituted, layerGap, libraryFault, uncredited, noDrmLicence, foreignSheet,
    editedLook, unusedTag, cannotWrite,
    unobtainable, recipeCycle, recipeLoss, outclassed, unreachable, newerSave, unknownInSave,
    contradictorySave, textSyntax, migration, alias, migrationConflict, lostValue, playerLoss,
    hiddenPlaceholder, foreignPlaceholder, pluralForms, fixedParticle, untranslated, staleTranslation, unusedText,
    sameText, unusedWaiver, textOverflow, missingGlyph, languageSwitch, damagedBundle, mismatchedBundle,
    badOverlay, placeCycle, removedPlace, scheduleOrder, tightSchedule, nothingToSay, neverSaid,
    storyRule, deadEvent, deadQuest, deadEnding, unreadFlag};
// clang-format on

} // namespace maeul::codes
