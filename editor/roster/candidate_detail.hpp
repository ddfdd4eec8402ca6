#pragma once

#include "common/workspace.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace maeul::editor {

class LinkList;
class StageView;

/// Everything about one candidate. Its widgets stay, since making and measuring them takes most of a frame.
class CandidateDetail : public QWidget {
    Q_OBJECT

public:
    static constexpr int paneWidth = 488;

    explicit CandidateDetail(Workspace& workspace);
    void setCandidate(const Candidate& candidate);

private:
    struct Captioned {
        QLabel* caption;
        QLabel* value;
    };

    QBoxLayout* makeHeader();
    QLayout* makeSpeech();
    QBoxLayout* makeFacts();
    void showHeader(const Candidate& candidate);
    void showSpeech(const Candidate& candidate);
    void showFacts(const Candidate& candidate);
    void showYields(const Candidate& candidate);

    const Workspace& mWorkspace;
    QIcon mFace;
    QIcon mCoin;
    Id<Persona> mPersona;

    QWidget* mPortrait = nullptr;
    QLabel* mName = nullptr;
    QLabel* mSubtitle = nullptr;
    QWidget* mChip = nullptr;
    QLabel* mIntro;
    StageView* mStage;
    std::array<Captioned, situations.size()> mSpeech{};
    QBoxLayout* mTraitRow = nullptr;
    std::vector<Captioned> mTraits;
    QWidget* mCoinView = nullptr;
    Captioned mPrice{};
    QLabel* mYieldsHeading;
    LinkList* mYields;
};

} // namespace maeul::editor
