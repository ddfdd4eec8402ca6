// The page's own words. All else that it shows comes from the pack.

const en = {
    village: "Village",
    recruit: "Recruit",
    bag: "Bag",
    collect: "Collect",
    levelUp: "Level up",
    level: "Lv.",
    sell: "Sell",
    work: "Choose work",
    joined: "Joined",
    gold: "Gold",
    seals: "Seals",
    buySeal: "Buy a seal",
    ok: "OK",
    nobody: "Nobody lives here yet. Recruit your first villager.",
    nothing: "The bag is empty. Collect what your villagers have made.",
};

const ko: typeof en = {
    village: "마을",
    recruit: "영입",
    bag: "가방",
    collect: "수거",
    levelUp: "레벨업",
    level: "Lv.",
    sell: "팔기",
    work: "일감 고르기",
    joined: "영입함",
    gold: "골드",
    seals: "인장",
    buySeal: "인장 사기",
    ok: "확인",
    nobody: "아직 아무도 살지 않아요. 첫 주민을 영입해 보세요.",
    nothing: "가방이 비었어요. 주민이 모은 것을 수거해 보세요.",
};

export type Words = typeof en;

export function wordsIn(locale: string): Words {
    return locale.startsWith("ko") ? ko : en;
}
