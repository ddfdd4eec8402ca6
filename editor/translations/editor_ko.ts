<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en_US">
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Export for a translator</source>
        <translation>번역가에게 내보내기</translation>
    </message>
    <message>
        <source>One of the pack&apos;s languages, or the tag of a new one</source>
        <translation>팩의 언어 또는 새 언어의 태그</translation>
    </message>
    <message>
        <source>XLIFF, for translation tools</source>
        <translation>XLIFF (번역 도구용)</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV (스프레드시트용)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Only what is missing, empty or stale</source>
        <translation>누락되었거나 비었거나 원문이 바뀐 텍스트만</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>%1 would be among the pack&apos;s own files.</source>
        <translation>팩의 파일이 있는 곳에는 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The languages cannot all be read.</source>
        <translation>읽을 수 없는 언어가 있습니다.</translation>
    </message>
    <message>
        <source>Import a translator&apos;s file</source>
        <translation>번역 파일 가져오기</translation>
    </message>
    <message>
        <source>Translations (*.xlf *.xliff *.csv);;Every file (*)</source>
        <translation>번역 파일 (*.xlf *.xliff *.csv);;모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Nothing else in the pack depends on it.</source>
        <translation>팩에서 이 항목에 의존하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>What depends on it stays, and becomes problems.</source>
        <translation>의존하는 항목은 그대로 남아 문제로 표시됩니다.</translation>
    </message>
    <message>
        <source>Depends on it (%1)</source>
        <translation>의존하는 항목 (%1)</translation>
    </message>
    <message>
        <source>Goes with it (%1)</source>
        <translation>함께 삭제되는 항목 (%1)</translation>
    </message>
    <message>
        <source>Delete the %1 %2</source>
        <translation>%1 %2 삭제</translation>
    </message>
    <message>
        <source>Delete %1 records</source>
        <translation>레코드 %1개 삭제</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>“%1” is there already</source>
        <translation>이미 있는 항목입니다: “%1”</translation>
    </message>
    <message>
        <source>Type the key of a new entry, then Enter</source>
        <translation>새 항목의 키를 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>항목 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinesDialog</name>
    <message>
        <source>Add a key</source>
        <translation>키 추가</translation>
    </message>
    <message>
        <source>key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Write a key, and its text in at least one language.</source>
        <translation>키를 입력하고, 하나 이상의 언어로 텍스트를 입력하세요.</translation>
    </message>
    <message>
        <source>That key is there already.</source>
        <translation>이미 있는 키입니다.</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>언어 추가</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>such as ja or en-GB</source>
        <translation>예: ja, en-GB</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
</context>
<context>
    <name>LinkList</name>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>gatherer</source>
        <translation>생산</translation>
    </message>
    <message>
        <source>forager</source>
        <translation>채집</translation>
    </message>
    <message>
        <source>crafter</source>
        <translation>제작</translation>
    </message>
    <message>
        <source>fighter</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>builder</source>
        <translation>건설</translation>
    </message>
    <message>
        <source>gather</source>
        <translation>생산 속도</translation>
    </message>
    <message>
        <source>pouch</source>
        <translation>주머니</translation>
    </message>
    <message>
        <source>atk</source>
        <translation>공격력</translation>
    </message>
    <message>
        <source>level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>repertoire</source>
        <translation>작업 종류</translation>
    </message>
    <message>
        <source>role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>persona</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>character</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>worksite</source>
        <translation>일터</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>제작법</translation>
    </message>
    <message>
        <source>project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>주민 명단</translation>
    </message>
    <message>
        <source>Personas</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Worksites</source>
        <translation>일터</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>제작법</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>경제</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>마이그레이션</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>번역</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>옷장</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>대체 레이어</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Worksite</source>
        <translation>일터</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>제작법</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>골드 수입</translation>
    </message>
    <message>
        <source>Items collected</source>
        <translation>받은 아이템</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>인장</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>열성</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>가끔</translation>
    </message>
    <message>
        <source>First recruit</source>
        <translation>첫 영입</translation>
    </message>
    <message>
        <source>Second recruit</source>
        <translation>두 번째 영입</translation>
    </message>
    <message>
        <source>First boss</source>
        <translation>첫 우두머리</translation>
    </message>
    <message>
        <source>First project</source>
        <translation>첫 프로젝트</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>모든 직업</translation>
    </message>
    <message>
        <source>First seal recruit</source>
        <translation>첫 인장 영입</translation>
    </message>
    <message>
        <source>Every gold recruit</source>
        <translation>모든 골드 후보 영입</translation>
    </message>
    <message>
        <source>Every boss</source>
        <translation>모든 우두머리</translation>
    </message>
    <message>
        <source>Every project</source>
        <translation>모든 프로젝트</translation>
    </message>
    <message>
        <source>Every recruit</source>
        <translation>모든 후보 영입</translation>
    </message>
    <message>
        <source>First top level</source>
        <translation>첫 최고 레벨</translation>
    </message>
    <message>
        <source>Every top level</source>
        <translation>전원 최고 레벨</translation>
    </message>
    <message>
        <source>The pack renamed this id.</source>
        <translation>팩에서 이 ID의 이름을 바꾸었습니다.</translation>
    </message>
    <message>
        <source>The field was absent.</source>
        <translation>필드가 없었습니다.</translation>
    </message>
    <message>
        <source>by item, the layers to try instead; an empty list leaves it out</source>
        <translation>아이템별로 대신 시도할 레이어. 빈 목록이면 생략</translation>
    </message>
    <message>
        <source>by colour, the one to try instead</source>
        <translation>색별로 대신 시도할 색</translation>
    </message>
    <message>
        <source>the gold for the first step</source>
        <translation>첫 단계의 골드</translation>
    </message>
    <message>
        <source>multiplies the price at each step</source>
        <translation>단계마다 가격에 곱하는 값</translation>
    </message>
    <message>
        <source>the gold of a new game</source>
        <translation>새 게임의 골드</translation>
    </message>
    <message>
        <source>the seals of a new game</source>
        <translation>새 게임의 인장</translation>
    </message>
    <message>
        <source>the share of the price that dismissing gives back</source>
        <translation>주민을 떠나보낼 때 돌려받는 가격의 비율</translation>
    </message>
    <message>
        <source>the gold for each seal bought</source>
        <translation>인장 하나를 사는 데 드는 골드</translation>
    </message>
    <message>
        <source>the highest level</source>
        <translation>최고 레벨</translation>
    </message>
    <message>
        <source>the gold for each level, from level 2</source>
        <translation>2레벨부터 레벨마다 드는 골드</translation>
    </message>
    <message>
        <source>what a level adds to gathering and crafting speed</source>
        <translation>레벨당 채집·제작 속도 증가량</translation>
    </message>
    <message>
        <source>what a level adds to a pouch, queue or bag</source>
        <translation>레벨당 주머니, 대기열, 가방 증가량</translation>
    </message>
    <message>
        <source>what a level adds to atk and hp</source>
        <translation>레벨당 atk와 hp 증가량</translation>
    </message>
    <message>
        <source>the items in a pouch or net at level 1</source>
        <translation>1레벨 주머니나 채집망에 담기는 아이템 수</translation>
    </message>
    <message>
        <source>the pieces in a crafter&apos;s queue at level 1</source>
        <translation>1레벨 제작 대기열에 들어가는 수량</translation>
    </message>
    <message>
        <source>how many different foods work at once</source>
        <translation>동시에 효과를 내는 음식의 가짓수</translation>
    </message>
    <message>
        <source>the highest enchantment of a slot</source>
        <translation>슬롯의 최고 각인 단계</translation>
    </message>
    <message>
        <source>the gold for each enchantment of a slot</source>
        <translation>슬롯의 각인마다 드는 골드</translation>
    </message>
    <message>
        <source>what an enchantment adds to the bonus of the slot&apos;s item</source>
        <translation>각인당 해당 슬롯 아이템의 보너스 증가량</translation>
    </message>
    <message>
        <source>a fighter&apos;s damage at level 1</source>
        <translation>전투 직업의 1레벨 공격력</translation>
    </message>
    <message>
        <source>a fighter&apos;s health at level 1</source>
        <translation>전투 직업의 1레벨 체력</translation>
    </message>
    <message>
        <source>the items in a loot bag at level 1</source>
        <translation>1레벨 전리품 가방에 담기는 아이템 수</translation>
    </message>
    <message>
        <source>the length of a round of battle</source>
        <translation>전투 한 라운드의 길이</translation>
    </message>
    <message>
        <source>the rounds with one foe that exhaust a fighter</source>
        <translation>적 하나와 싸우다 지치게 되는 라운드 수</translation>
    </message>
    <message>
        <source>how long a knockdown lasts</source>
        <translation>쓰러져 있는 시간</translation>
    </message>
    <message>
        <source>the text&apos;s key</source>
        <translation>텍스트의 키</translation>
    </message>
    <message>
        <source>the problem&apos;s code</source>
        <translation>문제 코드</translation>
    </message>
    <message>
        <source>only this language; by default all</source>
        <translation>이 언어에만 적용. 기본값은 모든 언어</translation>
    </message>
    <message>
        <source>why the text is right as it is</source>
        <translation>텍스트가 지금 그대로 옳은 이유</translation>
    </message>
    <message>
        <source>the language that the others are made from; by default the first fallback</source>
        <translation>번역의 원본 언어. 기본값은 첫 번째 대체 언어</translation>
    </message>
    <message>
        <source>keys that start with one of these must be used by the pack</source>
        <translation>이 중 하나로 시작하는 키는 팩에서 반드시 쓰여야 함</translation>
    </message>
    <message>
        <source>checks that are turned off for one text</source>
        <translation>특정 텍스트에서 끄는 검사</translation>
    </message>
    <message>
        <source>saves below this version take the step</source>
        <translation>이 버전보다 낮은 세이브에 적용</translation>
    </message>
    <message>
        <source>add, rename, move, map or drop</source>
        <translation>add, rename, move, map, drop 중 하나</translation>
    </message>
    <message>
        <source>a JSON pointer into the save, with * for every member</source>
        <translation>세이브 안의 JSON 포인터. *는 모든 멤버</translation>
    </message>
    <message>
        <source>the new key for rename; the new pointer for move</source>
        <translation>rename이면 새 키, move면 새 포인터</translation>
    </message>
    <message>
        <source>what add gives a field that is absent</source>
        <translation>add가 없는 필드에 넣는 값</translation>
    </message>
    <message>
        <source>why, for the ledger; drop needs one</source>
        <translation>변경 내역에 남길 이유. drop에는 필수</translation>
    </message>
    <message>
        <source>the version of the saves that this build writes</source>
        <translation>이 빌드가 쓰는 세이브의 버전</translation>
    </message>
    <message>
        <source>the changes from older versions, in order</source>
        <translation>이전 버전에서 바뀐 내용(순서대로)</translation>
    </message>
    <message>
        <source>ids that were renamed, by table</source>
        <translation>이름이 바뀐 ID(표별)</translation>
    </message>
    <message>
        <source>the file of roles</source>
        <translation>직업 파일</translation>
    </message>
    <message>
        <source>the file of candidates</source>
        <translation>후보 파일</translation>
    </message>
    <message>
        <source>the file of personas</source>
        <translation>개성 파일</translation>
    </message>
    <message>
        <source>the folder of character definitions</source>
        <translation>캐릭터 정의 폴더</translation>
    </message>
    <message>
        <source>the file of items</source>
        <translation>아이템 파일</translation>
    </message>
    <message>
        <source>the file of worksites</source>
        <translation>일터 파일</translation>
    </message>
    <message>
        <source>the file of mines</source>
        <translation>광산 파일</translation>
    </message>
    <message>
        <source>the file of recipes</source>
        <translation>제작법 파일</translation>
    </message>
    <message>
        <source>the file of buildings and furniture</source>
        <translation>건물과 가구 파일</translation>
    </message>
    <message>
        <source>the file of dungeons</source>
        <translation>던전 파일</translation>
    </message>
    <message>
        <source>the file of the economy&apos;s numbers</source>
        <translation>경제 수치 파일</translation>
    </message>
    <message>
        <source>the file of the saves&apos; versions and aliases</source>
        <translation>세이브 버전과 별칭 파일</translation>
    </message>
    <message>
        <source>the file of the source language and the waivers</source>
        <translation>원본 언어와 검사 면제 파일</translation>
    </message>
    <message>
        <source>the file of the fonts and the sizes of cards and bubbles</source>
        <translation>글꼴, 카드와 말풍선 크기 파일</translation>
    </message>
    <message>
        <source>the file that looks are drawn from</source>
        <translation>외형을 뽑을 때 쓰는 파일</translation>
    </message>
    <message>
        <source>the folder of the team&apos;s sample saves</source>
        <translation>팀의 샘플 세이브 폴더</translation>
    </message>
    <message>
        <source>the folder of languages</source>
        <translation>언어 폴더</translation>
    </message>
    <message>
        <source>the folder of baked sheets</source>
        <translation>베이크한 시트 폴더</translation>
    </message>
    <message>
        <source>the folder of vignette backgrounds</source>
        <translation>비네트 배경 폴더</translation>
    </message>
    <message>
        <source>the folder of creatures</source>
        <translation>몬스터 폴더</translation>
    </message>
    <message>
        <source>the folder of icons</source>
        <translation>아이콘 폴더</translation>
    </message>
    <message>
        <source>the folder of the layer library</source>
        <translation>레이어 라이브러리 폴더</translation>
    </message>
    <message>
        <source>the file of stand-in layers</source>
        <translation>대체 레이어 파일</translation>
    </message>
    <message>
        <source>a candidate&apos;s name</source>
        <translation>후보의 이름</translation>
    </message>
    <message>
        <source>a candidate&apos;s introduction</source>
        <translation>후보의 소개</translation>
    </message>
    <message>
        <source>a candidate&apos;s greeting</source>
        <translation>후보의 인사말</translation>
    </message>
    <message>
        <source>a persona&apos;s line for a {situation}</source>
        <translation>상황({situation})별 개성 대사</translation>
    </message>
    <message>
        <source>a persona&apos;s name</source>
        <translation>개성의 이름</translation>
    </message>
    <message>
        <source>a role&apos;s name</source>
        <translation>직업의 이름</translation>
    </message>
    <message>
        <source>an item&apos;s name</source>
        <translation>아이템의 이름</translation>
    </message>
    <message>
        <source>a worksite&apos;s name</source>
        <translation>일터의 이름</translation>
    </message>
    <message>
        <source>a mine&apos;s name</source>
        <translation>광산의 이름</translation>
    </message>
    <message>
        <source>a project&apos;s name</source>
        <translation>프로젝트의 이름</translation>
    </message>
    <message>
        <source>a dungeon&apos;s name</source>
        <translation>던전의 이름</translation>
    </message>
    <message>
        <source>where a save keeps its version</source>
        <translation>세이브에서 버전이 있는 위치</translation>
    </message>
    <message>
        <source>where it keeps its villagers</source>
        <translation>세이브에서 주민이 있는 위치</translation>
    </message>
    <message>
        <source>where each part of the pack is</source>
        <translation>팩의 각 부분이 있는 위치</translation>
    </message>
    <message>
        <source>the patterns of text keys</source>
        <translation>텍스트 키의 패턴</translation>
    </message>
    <message>
        <source>JSON pointers into a save</source>
        <translation>세이브 안의 JSON 포인터</translation>
    </message>
    <message>
        <source>the languages to try, in order, when the chosen one lacks a text</source>
        <translation>선택한 언어에 텍스트가 없을 때 차례로 시도할 언어</translation>
    </message>
    <message>
        <source>off, note, warning or error, by problem code</source>
        <translation>문제 코드별 off, note, warning, error</translation>
    </message>
    <message>
        <source>multiplies how fast a gatherer or forager works</source>
        <translation>생산·채집 직업의 작업 속도 배율</translation>
    </message>
    <message>
        <source>multiplies how much a pouch or net holds</source>
        <translation>주머니나 채집망의 용량 배율</translation>
    </message>
    <message>
        <source>multiplies a fighter&apos;s damage</source>
        <translation>전투 직업의 공격력 배율</translation>
    </message>
    <message>
        <source>the level at which a crafter or builder joins</source>
        <translation>제작·건설 직업이 합류할 때의 레벨</translation>
    </message>
    <message>
        <source>the recipes that a crafter knows, or a builder&apos;s projects</source>
        <translation>제작 직업이 아는 제작법 또는 건설 직업의 프로젝트</translation>
    </message>
    <message>
        <source>the LPC animation that shows the work</source>
        <translation>일하는 모습을 보여 주는 LPC 애니메이션</translation>
    </message>
    <message>
        <source>the layer item that everyone in the role must hold</source>
        <translation>이 직업의 모두가 들어야 하는 레이어 아이템</translation>
    </message>
    <message>
        <source>a picture in the backgrounds folder, without .png</source>
        <translation>배경 폴더의 그림(.png 제외)</translation>
    </message>
    <message>
        <source>whether the background still waits for real art</source>
        <translation>배경이 아직 임시 그림인지 여부</translation>
    </message>
    <message>
        <source>the length of one loop</source>
        <translation>루프 한 번의 길이</translation>
    </message>
    <message>
        <source>the frame, from 0, that starts on the sound cue</source>
        <translation>효과음에 맞춰 시작하는 프레임(0부터)</translation>
    </message>
    <message>
        <source>added to gathering speed</source>
        <translation>채집 속도에 더하는 값</translation>
    </message>
    <message>
        <source>added to the size of a pouch, net or loot bag</source>
        <translation>주머니, 채집망, 전리품 가방의 크기에 더하는 값</translation>
    </message>
    <message>
        <source>added to crafting and building speed</source>
        <translation>제작·건설 속도에 더하는 값</translation>
    </message>
    <message>
        <source>added to damage</source>
        <translation>공격력에 더하는 값</translation>
    </message>
    <message>
        <source>added to health</source>
        <translation>체력에 더하는 값</translation>
    </message>
    <message>
        <source>added to selling prices; only a project&apos;s counts</source>
        <translation>판매가에 더하는 값. 프로젝트에만 적용</translation>
    </message>
    <message>
        <source>how many come before the boss</source>
        <translation>우두머리 전에 나오는 수</translation>
    </message>
    <message>
        <source>the health of each</source>
        <translation>한 마리의 체력</translation>
    </message>
    <message>
        <source>the damage that each deals in a round</source>
        <translation>한 마리가 라운드마다 주는 피해</translation>
    </message>
    <message>
        <source>its picture; by default the dungeon&apos;s creature</source>
        <translation>그림. 기본값은 던전의 몬스터</translation>
    </message>
    <message>
        <source>its health</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>the damage that it deals in an ordinary round</source>
        <translation>일반 라운드에 주는 피해</translation>
    </message>
    <message>
        <source>the damage of its heavy blow</source>
        <translation>강타의 피해</translation>
    </message>
    <message>
        <source>the rounds from blow to blow; it winds up in the one before</source>
        <translation>강타 사이의 라운드 수. 직전 라운드에 힘을 모음</translation>
    </message>
    <message>
        <source>the cost in gold</source>
        <translation>골드 가격</translation>
    </message>
    <message>
        <source>the cost in seals, instead of gold</source>
        <translation>골드 대신 내는 인장 가격</translation>
    </message>
    <message>
        <source>an item of the layer library</source>
        <translation>레이어 라이브러리의 아이템</translation>
    </message>
    <message>
        <source>its variant, or the palette of its main colour</source>
        <translation>변형 또는 주 색상의 팔레트</translation>
    </message>
    <message>
        <source>the palettes of its other colours, by channel</source>
        <translation>나머지 색상의 팔레트(채널별)</translation>
    </message>
    <message>
        <source>a drawing depth to use instead of the library&apos;s</source>
        <translation>라이브러리 값 대신 쓸 그리기 깊이</translation>
    </message>
    <message>
        <source>the sheet&apos;s row that faces front</source>
        <translation>시트에서 정면을 보는 행</translation>
    </message>
    <message>
        <source>the frame in that row</source>
        <translation>그 행의 프레임</translation>
    </message>
    <message>
        <source>the window&apos;s left edge inside the cell</source>
        <translation>셀 안에서 영역의 왼쪽 가장자리</translation>
    </message>
    <message>
        <source>the window&apos;s top edge inside the cell</source>
        <translation>셀 안에서 영역의 위쪽 가장자리</translation>
    </message>
    <message>
        <source>the window&apos;s width</source>
        <translation>영역의 너비</translation>
    </message>
    <message>
        <source>the window&apos;s height</source>
        <translation>영역의 높이</translation>
    </message>
    <message>
        <source>its first row</source>
        <translation>첫 행</translation>
    </message>
    <message>
        <source>4 (up, left, down, right) or 1</source>
        <translation>4(위, 왼쪽, 아래, 오른쪽) 또는 1</translation>
    </message>
    <message>
        <source>its number of columns</source>
        <translation>열의 수</translation>
    </message>
    <message>
        <source>the side of a frame</source>
        <translation>프레임 한 변의 길이</translation>
    </message>
    <message>
        <source>whether it is in &lt;id&gt;.&lt;animation&gt;.png</source>
        <translation>&lt;id&gt;.&lt;animation&gt;.png에 들어 있는지 여부</translation>
    </message>
    <message>
        <source>a hash of the definition that was baked</source>
        <translation>베이크한 정의의 해시</translation>
    </message>
    <message>
        <source>a hash of the layers and colours that were used</source>
        <translation>사용한 레이어와 색의 해시</translation>
    </message>
    <message>
        <source>a hash of each picture that was written</source>
        <translation>기록한 각 그림의 해시</translation>
    </message>
    <message>
        <source>whether the layers were the pack&apos;s own</source>
        <translation>팩 자체의 레이어였는지 여부</translation>
    </message>
    <message>
        <source>the frames from which a layer was missing</source>
        <translation>레이어가 빠진 프레임</translation>
    </message>
    <message>
        <source>the bust window</source>
        <translation>상반신 영역</translation>
    </message>
    <message>
        <source>where each animation is</source>
        <translation>각 애니메이션의 위치</translation>
    </message>
    <message>
        <source>the baker&apos;s stamp</source>
        <translation>베이크 스탬프</translation>
    </message>
    <message>
        <source>gatherer, forager, crafter, fighter or builder</source>
        <translation>gatherer(생산), forager(채집), crafter(제작), fighter(전투), builder(건설) 중 하나</translation>
    </message>
    <message>
        <source>where the work is done; a gatherer&apos;s default is a worksite</source>
        <translation>일하는 곳. 생산 직업의 기본값은 일터</translation>
    </message>
    <message>
        <source>the original whose face stands for the role; by default its id</source>
        <translation>직업을 대표하는 얼굴의 원본. 기본값은 직업 ID</translation>
    </message>
    <message>
        <source>how the work is shown</source>
        <translation>일하는 모습을 보여 주는 방식</translation>
    </message>
    <message>
        <source>the id of a role</source>
        <translation>직업의 ID</translation>
    </message>
    <message>
        <source>what recruiting costs</source>
        <translation>영입 비용</translation>
    </message>
    <message>
        <source>how they differ from the baseline</source>
        <translation>기본 특성과 다른 점</translation>
    </message>
    <message>
        <source>tags that steer their generated look, such as elder</source>
        <translation>외형 생성에 반영할 태그(예: elder)</translation>
    </message>
    <message>
        <source>how many candidates should have it</source>
        <translation>이 개성을 가질 후보의 수</translation>
    </message>
    <message>
        <source>the file&apos;s name without .json</source>
        <translation>파일 이름(.json 제외)</translation>
    </message>
    <message>
        <source>a label for artists; players never see it</source>
        <translation>아티스트용 이름. 플레이어에게는 보이지 않음</translation>
    </message>
    <message>
        <source>a note for artists</source>
        <translation>아티스트용 메모</translation>
    </message>
    <message>
        <source>an LPC body type</source>
        <translation>LPC 체형</translation>
    </message>
    <message>
        <source>the LPC animations to bake</source>
        <translation>베이크할 LPC 애니메이션</translation>
    </message>
    <message>
        <source>what the character is made of</source>
        <translation>캐릭터를 이루는 레이어</translation>
    </message>
    <message>
        <source>a word to group it by</source>
        <translation>분류에 쓰는 단어</translation>
    </message>
    <message>
        <source>the gold that one sells for</source>
        <translation>한 개의 판매가(골드)</translation>
    </message>
    <message>
        <source>what it gives when eaten or worn</source>
        <translation>먹거나 장착했을 때의 효과</translation>
    </message>
    <message>
        <source>makes it food, whose bonus lasts this long</source>
        <translation>지정하면 음식이 되며, 보너스가 이 시간만큼 지속</translation>
    </message>
    <message>
        <source>makes it equipment for this slot</source>
        <translation>지정하면 이 슬롯의 장비가 됨</translation>
    </message>
    <message>
        <source>the gatherer or forager who works there</source>
        <translation>여기서 일하는 생산·채집 직업</translation>
    </message>
    <message>
        <source>what it yields</source>
        <translation>산출물</translation>
    </message>
    <message>
        <source>the villager&apos;s level that opens it</source>
        <translation>열리는 주민 레벨</translation>
    </message>
    <message>
        <source>the items that it gives at level 1</source>
        <translation>1레벨에서 나오는 아이템 수</translation>
    </message>
    <message>
        <source>its share of a forager&apos;s net</source>
        <translation>채집망에서 차지하는 비중</translation>
    </message>
    <message>
        <source>whether it is for seal candidates alone</source>
        <translation>인장 후보 전용인지 여부</translation>
    </message>
    <message>
        <source>the gold that opens it to one miner</source>
        <translation>광부 한 명에게 여는 데 드는 골드</translation>
    </message>
    <message>
        <source>its vignette&apos;s background</source>
        <translation>비네트 배경</translation>
    </message>
    <message>
        <source>the crafter who can learn it</source>
        <translation>배울 수 있는 제작 직업</translation>
    </message>
    <message>
        <source>the item that it makes</source>
        <translation>만드는 아이템</translation>
    </message>
    <message>
        <source>how long one takes</source>
        <translation>한 개에 걸리는 시간</translation>
    </message>
    <message>
        <source>how many of each item one takes</source>
        <translation>한 개에 드는 아이템별 수량</translation>
    </message>
    <message>
        <source>the builder who can learn it</source>
        <translation>배울 수 있는 건설 직업</translation>
    </message>
    <message>
        <source>how long it takes</source>
        <translation>걸리는 시간</translation>
    </message>
    <message>
        <source>how many of each item it takes</source>
        <translation>필요한 아이템별 수량</translation>
    </message>
    <message>
        <source>what it gives every villager, for good</source>
        <translation>모든 주민에게 영구히 주는 효과</translation>
    </message>
    <message>
        <source>the seals for finishing it</source>
        <translation>완료하면 받는 인장</translation>
    </message>
    <message>
        <source>its battle vignette&apos;s background</source>
        <translation>전투 비네트 배경</translation>
    </message>
    <message>
        <source>a picture in the creatures folder, without .png</source>
        <translation>몬스터 폴더의 그림(.png 제외)</translation>
    </message>
    <message>
        <source>the items that drop there</source>
        <translation>여기서 나오는 아이템</translation>
    </message>
    <message>
        <source>each loot&apos;s share of the drops; 1 if it is left out</source>
        <translation>전리품별 드롭 비중. 생략하면 1</translation>
    </message>
    <message>
        <source>its ordinary creatures</source>
        <translation>일반 몬스터</translation>
    </message>
    <message>
        <source>the last foe of each run</source>
        <translation>매 회차의 마지막 적</translation>
    </message>
    <message>
        <source>the seals for the village&apos;s first victory over its boss</source>
        <translation>마을이 우두머리를 처음 이겼을 때 받는 인장</translation>
    </message>
    <message>
        <source>for villagers from before the roster, and traits that a candidate leaves out</source>
        <translation>명단 도입 전 주민과, 후보가 생략한 특성에 쓰는 값</translation>
    </message>
    <message>
        <source>how many different personas the candidates of each role need</source>
        <translation>직업마다 후보들에게 필요한 개성의 가짓수</translation>
    </message>
    <message>
        <source>the room for the text itself, in pixels</source>
        <translation>텍스트가 들어갈 공간(픽셀)</translation>
    </message>
    <message>
        <source>the font&apos;s size, in pixels to the em</source>
        <translation>글꼴 크기(em당 픽셀)</translation>
    </message>
    <message>
        <source>how many lines fit</source>
        <translation>들어가는 줄 수</translation>
    </message>
    <message>
        <source>font files in the pack, or installed ones by name; each is tried in turn</source>
        <translation>팩의 글꼴 파일 또는 설치된 글꼴의 이름. 차례로 시도</translation>
    </message>
    <message>
        <source>from line to line, in ems</source>
        <translation>줄 간격(em)</translation>
    </message>
    <message>
        <source>a villager&apos;s name on their card</source>
        <translation>카드에 표시되는 주민 이름</translation>
    </message>
    <message>
        <source>their role, below it</source>
        <translation>그 아래의 직업</translation>
    </message>
    <message>
        <source>the chip</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>the speech bubble</source>
        <translation>말풍선</translation>
    </message>
    <message>
        <source>how they speak</source>
        <translation>말투</translation>
    </message>
    <message>
        <source>the layer item to put on; without it, nothing is</source>
        <translation>입힐 레이어 아이템. 없으면 아무것도 입히지 않음</translation>
    </message>
    <message>
        <source>how likely it is beside the group&apos;s other options</source>
        <translation>그룹의 다른 선택지에 대한 상대 확률</translation>
    </message>
    <message>
        <source>tags that the person must all have</source>
        <translation>모두 가지고 있어야 하는 태그</translation>
    </message>
    <message>
        <source>tags that rule it out</source>
        <translation>있으면 제외되는 태그</translation>
    </message>
    <message>
        <source>tags that the person then has</source>
        <translation>선택되면 붙는 태그</translation>
    </message>
    <message>
        <source>slots to empty first</source>
        <translation>먼저 비울 슬롯</translation>
    </message>
    <message>
        <source>main colours to pick from</source>
        <translation>고를 주 색상</translation>
    </message>
    <message>
        <source>an earlier group whose colour to share</source>
        <translation>색을 함께 쓸 앞선 그룹</translation>
    </message>
    <message>
        <source>by channel, colours to pick from</source>
        <translation>채널별로 고를 색</translation>
    </message>
    <message>
        <source>its name for colorFrom</source>
        <translation>colorFrom에서 쓰는 이름</translation>
    </message>
    <message>
        <source>what to pick from</source>
        <translation>고를 선택지</translation>
    </message>
    <message>
        <source>the seed to use when none is given</source>
        <translation>지정하지 않았을 때 쓰는 시드</translation>
    </message>
    <message>
        <source>drawn from in order</source>
        <translation>차례로 뽑는 그룹</translation>
    </message>
    <message>
        <source>Every step is taken.</source>
        <translation>모든 단계를 거쳤습니다.</translation>
    </message>
    <message>
        <source>each candidate&apos;s persona</source>
        <translation>후보별 개성</translation>
    </message>
    <message>
        <source>its name in other files and in saves</source>
        <translation>다른 파일과 세이브에서 쓰는 이름</translation>
    </message>
    <message>
        <source>the list of records</source>
        <translation>레코드 목록</translation>
    </message>
    <message>
        <source>the new id for each old one</source>
        <translation>이전 ID별 새 ID</translation>
    </message>
    <message>
        <source>the new value for each old one, for map</source>
        <translation>map에서 이전 값별 새 값</translation>
    </message>
    <message>
        <source>the game&apos;s own word for work, collect or levelup</source>
        <translation>게임에서 work, collect, levelup 대신 쓰는 말</translation>
    </message>
    <message>
        <source>whether the game&apos;s own code migrates saves, so that any version opens as it is</source>
        <translation>게임 코드가 세이브를 직접 이전하는지 여부. 그렇다면 어떤 버전이든 그대로 엽니다</translation>
    </message>
    <message>
        <source>its file; for characters and sheets, their folder</source>
        <translation>표가 든 파일. 캐릭터와 시트는 폴더</translation>
    </message>
    <message>
        <source>where in the file its list, or its object keyed by id, is</source>
        <translation>파일 안에서 목록 또는 id를 키로 한 객체가 있는 위치</translation>
    </message>
    <message>
        <source>the key, such as role, by whose value the records are in groups</source>
        <translation>레코드를 묶는 기준이 되는 키(예: role)</translation>
    </message>
    <message>
        <source>by our dotted key, theirs; an empty one if their key of that name means something else</source>
        <translation>Maeul의 키마다 게임에서 쓰는 키. 같은 이름의 키가 다른 뜻이면 비워 둡니다</translation>
    </message>
    <message>
        <source>by id, or * for all, values that their records lack</source>
        <translation>게임의 레코드에 없는 값. id별로, 모두에게 줄 때는 *로 적습니다</translation>
    </message>
    <message>
        <source>whether the game has no such table, and the records are those supplied</source>
        <translation>게임에 이 표가 없어서 여기 적은 레코드만 쓰는지 여부</translation>
    </message>
    <message>
        <source>how the game&apos;s own file holds them</source>
        <translation>게임의 파일에 담긴 방식</translation>
    </message>
    <message>
        <source>how the personas&apos; file says who has which</source>
        <translation>개성 파일이 누가 어떤 개성인지 적는 방식</translation>
    </message>
    <message>
        <source>icu or i18next</source>
        <translation>icu 또는 i18next</translation>
    </message>
    <message>
        <source>whether the game picks the right form of a Korean particle</source>
        <translation>게임이 한국어 조사를 알맞게 고르는지 여부</translation>
    </message>
    <message>
        <source>with a folder for each language, what joins a file&apos;s name to its keys</source>
        <translation>언어마다 폴더가 있을 때 파일 이름과 키를 잇는 문자</translation>
    </message>
    <message>
        <source>only keys that start with one of these are checked</source>
        <translation>이 가운데 하나로 시작하는 키만 검사합니다</translation>
    </message>
    <message>
        <source>whether a portrait&apos;s x and y count from its cell or from the sheet</source>
        <translation>초상화의 x와 y를 칸에서 재는지 시트에서 재는지</translation>
    </message>
    <message>
        <source>where each animation is, in sheets whose metadata does not say</source>
        <translation>메타데이터에 적혀 있지 않은 시트에서 각 애니메이션의 위치</translation>
    </message>
    <message>
        <source>the layouts of tables that are in the game&apos;s own shape</source>
        <translation>게임 고유의 형태로 된 표의 구조</translation>
    </message>
    <message>
        <source>how the game&apos;s catalogues are written</source>
        <translation>게임의 텍스트 파일이 쓰인 방식</translation>
    </message>
    <message>
        <source>how to read sheets that another program baked</source>
        <translation>다른 프로그램이 구운 시트를 읽는 방법</translation>
    </message>
    <message>
        <source>tables, economy, migrations, village or stories, whose usual file is something else of the game&apos;s</source>
        <translation>기본 파일이 게임의 다른 용도로 쓰이는 표, economy, migrations, village 또는 stories</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>the minute at which a day starts</source>
        <translation>하루가 시작되는 분</translation>
    </message>
    <message>
        <source>the minute at which it ends</source>
        <translation>하루가 끝나는 분</translation>
    </message>
    <message>
        <source>how long a game minute lasts</source>
        <translation>게임 속 1분의 길이</translation>
    </message>
    <message>
        <source>the days in a season</source>
        <translation>한 계절의 날수</translation>
    </message>
    <message>
        <source>the minute at which the afternoon starts</source>
        <translation>오후가 시작되는 분</translation>
    </message>
    <message>
        <source>the minute at which the evening starts</source>
        <translation>저녁이 시작되는 분</translation>
    </message>
    <message>
        <source>the minute at which the night starts</source>
        <translation>밤이 시작되는 분</translation>
    </message>
    <message>
        <source>its share of the days</source>
        <translation>이 날씨인 날의 비중</translation>
    </message>
    <message>
        <source>the odds of each weather</source>
        <translation>날씨별 확률</translation>
    </message>
    <message>
        <source>how far east it is, in pixels</source>
        <translation>동쪽으로 떨어진 거리(픽셀)</translation>
    </message>
    <message>
        <source>how far south it is, in pixels</source>
        <translation>남쪽으로 떨어진 거리(픽셀)</translation>
    </message>
    <message>
        <source>how far from there people stand</source>
        <translation>사람들이 서 있는 범위</translation>
    </message>
    <message>
        <source>the place that it is inside</source>
        <translation>이곳을 품고 있는 장소</translation>
    </message>
    <message>
        <source>the plot that it belongs to; its parent&apos;s by default</source>
        <translation>속한 구획. 기본값은 상위 장소의 구획</translation>
    </message>
    <message>
        <source>whether it keeps the rain off</source>
        <translation>비를 피할 수 있는지</translation>
    </message>
    <message>
        <source>whether people chatter there</source>
        <translation>사람들이 잡담하는 곳인지</translation>
    </message>
    <message>
        <source>a text key or a text, if its name is not under the usual key</source>
        <translation>이름이 기본 키에 없을 때 쓸 텍스트 키 또는 텍스트</translation>
    </message>
    <message>
        <source>where they are before the first entry</source>
        <translation>첫 일정 전에 있는 곳</translation>
    </message>
    <message>
        <source>the minutes at which they set out, and for where</source>
        <translation>출발하는 분과 가는 곳</translation>
    </message>
    <message>
        <source>where they go in rain or snow, instead of outdoors</source>
        <translation>비나 눈이 올 때 바깥 대신 가는 곳</translation>
    </message>
    <message>
        <source>the items that they like, and ask for</source>
        <translation>좋아하고 의뢰하는 아이템</translation>
    </message>
    <message>
        <source>what a role&apos;s routine leaves out</source>
        <translation>직업의 일과에 없을 때 쓰는 값</translation>
    </message>
    <message>
        <source>a routine for each role</source>
        <translation>직업별 일과</translation>
    </message>
    <message>
        <source>personal exceptions</source>
        <translation>개인별 예외</translation>
    </message>
    <message>
        <source>the kind of speech</source>
        <translation>대사의 종류</translation>
    </message>
    <message>
        <source>only this candidate says it</source>
        <translation>이 후보만 말함</translation>
    </message>
    <message>
        <source>only this persona says it</source>
        <translation>이 개성만 말함</translation>
    </message>
    <message>
        <source>only this role says it</source>
        <translation>이 직업만 말함</translation>
    </message>
    <message>
        <source>only in this season</source>
        <translation>이 계절에만</translation>
    </message>
    <message>
        <source>only in this weather</source>
        <translation>이 날씨에만</translation>
    </message>
    <message>
        <source>only at this time of day</source>
        <translation>이 시간대에만</translation>
    </message>
    <message>
        <source>only in this place, or inside it</source>
        <translation>이 장소나 그 안에서만</translation>
    </message>
    <message>
        <source>only from this affinity up</source>
        <translation>호감도가 이 값 이상일 때만</translation>
    </message>
    <message>
        <source>only up to this affinity</source>
        <translation>호감도가 이 값 이하일 때만</translation>
    </message>
    <message>
        <source>the deed of a rumour or remark, or the topic of an answer</source>
        <translation>소문이나 반응이 다루는 일, 또는 대답의 주제</translation>
    </message>
    <message>
        <source>the key of what is said</source>
        <translation>대사의 키</translation>
    </message>
    <message>
        <source>how many things seen or heard each one keeps</source>
        <translation>한 사람이 기억하는 본 일과 소문의 수</translation>
    </message>
    <message>
        <source>after how many mornings those are forgotten</source>
        <translation>그것을 잊기까지 지나는 아침의 수</translation>
    </message>
    <message>
        <source>how many of their own lines count as said lately</source>
        <translation>최근에 한 말로 치는 대사의 수</translation>
    </message>
    <message>
        <source>how many gifts each one remembers</source>
        <translation>한 사람이 기억하는 선물의 수</translation>
    </message>
    <message>
        <source>the affinity that a day&apos;s first talk brings</source>
        <translation>그날 첫 대화로 오르는 호감도</translation>
    </message>
    <message>
        <source>the affinity that a gift brings</source>
        <translation>선물로 오르는 호감도</translation>
    </message>
    <message>
        <source>the affinity that a gift they like brings</source>
        <translation>좋아하는 선물로 오르는 호감도</translation>
    </message>
    <message>
        <source>the affinity that a fulfilled request brings</source>
        <translation>의뢰를 들어주면 오르는 호감도</translation>
    </message>
    <message>
        <source>on how many days in 100 each one has a request</source>
        <translation>100일 가운데 의뢰가 있는 날수</translation>
    </message>
    <message>
        <source>the most items that a request is for</source>
        <translation>의뢰하는 아이템의 최대 개수</translation>
    </message>
    <message>
        <source>the length of a day and of a season</source>
        <translation>하루와 계절의 길이</translation>
    </message>
    <message>
        <source>the odds in each season</source>
        <translation>계절별 날씨 확률</translation>
    </message>
    <message>
        <source>pixels in a game minute</source>
        <translation>게임 속 1분에 걷는 픽셀</translation>
    </message>
    <message>
        <source>the y of the street that walks go along</source>
        <translation>주민이 따라 걷는 큰길의 y 좌표</translation>
    </message>
    <message>
        <source>the place for whoever has no other</source>
        <translation>갈 곳이 없는 주민이 가는 곳</translation>
    </message>
    <message>
        <source>the ids of the plots</source>
        <translation>구획의 ID</translation>
    </message>
    <message>
        <source>the plots whose places are not there</source>
        <translation>장소를 없앤 구획</translation>
    </message>
    <message>
        <source>the places, by id</source>
        <translation>ID별 장소</translation>
    </message>
    <message>
        <source>where everyone lives and goes</source>
        <translation>주민이 사는 곳과 가는 곳</translation>
    </message>
    <message>
        <source>the minutes at which villagers meet</source>
        <translation>주민이 만나는 분</translation>
    </message>
    <message>
        <source>the events that become news, the most notable first</source>
        <translation>소식이 되는 이벤트. 눈에 띄는 것부터</translation>
    </message>
    <message>
        <source>the bounds of a villager&apos;s memory</source>
        <translation>주민 기억의 한도</translation>
    </message>
    <message>
        <source>what changes affinity</source>
        <translation>호감도를 바꾸는 것</translation>
    </message>
    <message>
        <source>all that villagers say</source>
        <translation>주민의 모든 대사</translation>
    </message>
    <message>
        <source>the file of the village&apos;s day</source>
        <translation>마을의 하루 파일</translation>
    </message>
    <message>
        <source>the folder of changes to that file</source>
        <translation>그 파일에 덧씌울 변경 폴더</translation>
    </message>
    <message>
        <source>the folder of story scripts</source>
        <translation>스토리 스크립트 폴더</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Roster</source>
        <translation>주민 명단</translation>
    </message>
    <message>
        <source>Personas</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Vignettes</source>
        <translation>비네트</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>경제</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>샌드박스</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>외형</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>스토리</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Set the target of %1 to %2</source>
        <translation>%1의 목표를 %2명으로 설정</translation>
    </message>
    <message>
        <source>Set the depth of %1 of %2</source>
        <translation>%2의 %1 깊이 설정</translation>
    </message>
    <message>
        <source>Set the body type of %1</source>
        <translation>%1의 체형 설정</translation>
    </message>
    <message>
        <source>Set the animations of %1</source>
        <translation>%1의 애니메이션 설정</translation>
    </message>
    <message>
        <source>Set %1 fields of %2 rows</source>
        <translation>%2개 행의 필드 %1개 설정</translation>
    </message>
    <message>
        <source>Set %1 fields of %2</source>
        <translation>%2의 필드 %1개 설정</translation>
    </message>
    <message>
        <source>Set %1 of %2 rows</source>
        <translation>%2개 행의 %1 설정</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%2의 %1 설정</translation>
    </message>
    <message>
        <source>Set %1 in %2</source>
        <translation>%2의 %1 설정</translation>
    </message>
    <message>
        <source>Delete the comma</source>
        <translation>쉼표 삭제</translation>
    </message>
    <message>
        <source>Delete %1 records</source>
        <translation>레코드 %1개 삭제</translation>
    </message>
    <message>
        <source>Delete %1 in %2</source>
        <translation>%2의 %1 삭제</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Add the language %1</source>
        <translation>언어 %1 추가</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Duplicate %1 as %2</source>
        <translation>복제: %1 → %2</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>이름 변경: %1 → %2</translation>
    </message>
    <message>
        <source>Swap the personas of %1 and %2</source>
        <translation>개성 맞바꾸기: %1 ↔ %2</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>맞바꾸기: %1 ↔ %2</translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation>개성 변경: %1 → %2</translation>
    </message>
    <message>
        <source>Require %1 different personas in a role</source>
        <translation>직업별 개성을 %1종 이상으로 설정</translation>
    </message>
    <message>
        <source>Rebalance the personas</source>
        <translation>개성 재조정</translation>
    </message>
    <message>
        <source>Rebalance with 1 change</source>
        <translation>1건 변경으로 재조정</translation>
    </message>
    <message>
        <source>Rebalance with %1 changes</source>
        <translation>%1건 변경으로 재조정</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 만들기</translation>
    </message>
    <message>
        <source>Generate a look for %1</source>
        <translation>%1의 외형 생성</translation>
    </message>
    <message>
        <source>Draw another look for %1</source>
        <translation>%1의 외형 다시 뽑기</translation>
    </message>
    <message>
        <source>Bake %1</source>
        <translation>%1 베이크</translation>
    </message>
    <message>
        <source>Recolour %1 of %2</source>
        <translation>%2의 %1 색 변경</translation>
    </message>
    <message>
        <source>Put %1 on %2</source>
        <translation>%2에게 %1 입히기</translation>
    </message>
    <message>
        <source>Take %1 off %2</source>
        <translation>%2에게서 %1 벗기기</translation>
    </message>
    <message>
        <source>Reorder the layers of %1</source>
        <translation>%1의 레이어 순서 변경</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 순서 변경</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>변경: %1</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>번역 유지</translation>
    </message>
    <message>
        <source>Waive %1 for %2</source>
        <translation>%2의 %1 검사 면제</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>step %1 (version %2)</source>
        <translation>%1단계 (버전 %2)</translation>
    </message>
    <message>
        <source>aliases</source>
        <translation>별칭</translation>
    </message>
    <message>
        <source>defaults</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>the save no longer opens: %1</source>
        <translation>세이브가 더 이상 열리지 않음: %1</translation>
    </message>
    <message>
        <source>%1 can no longer be read, and is set aside</source>
        <translation>%1: 더 이상 읽을 수 없어 따로 보관됨</translation>
    </message>
    <message>
        <source>%1 stops working: the role %2 is gone</source>
        <translation>%1: %2 직업이 사라져 일을 멈춤</translation>
    </message>
    <message>
        <source>%1 loses their name: %2 becomes %3</source>
        <translation>%1: 이름을 잃음, %2 → %3</translation>
    </message>
    <message>
        <source>%1 loses their face, and has none</source>
        <translation>%1: 얼굴을 잃고 대신할 얼굴도 없음</translation>
    </message>
    <message>
        <source>%1 loses their face, and has that of %2</source>
        <translation>%1: 얼굴을 잃고 %2의 얼굴을 씀</translation>
    </message>
    <message>
        <source>%1 is no longer among the %2, and is kept unused</source>
        <translation>%1: %2에서 사라져 쓰이지 않은 채 보관됨</translation>
    </message>
    <message>
        <source>%1 is renamed from %2 to %3</source>
        <translation>%1: 이름 %2 → %3</translation>
    </message>
    <message>
        <source>%1 changes face from %2 to %3</source>
        <translation>%1: 얼굴 %2 → %3</translation>
    </message>
    <message>
        <source>%1 changes persona from %2 to %3</source>
        <translation>%1: 개성 %2 → %3</translation>
    </message>
    <message>
        <source>%1 no longer yields %2; now yields %3</source>
        <translation>%1: 산출물 %2 → %3</translation>
    </message>
    <message>
        <source>%1 no longer yields %2</source>
        <translation>%1: 산출물에서 %2 제외</translation>
    </message>
    <message>
        <source>%1 now yields %2</source>
        <translation>%1: 산출물에 %2 추가</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3</source>
        <translation>%1: 일터 %2 → %3</translation>
    </message>
    <message>
        <source>%1: items an hour %2</source>
        <translation>%1: 시간당 아이템 %2</translation>
    </message>
    <message>
        <source>%1: gold an hour %2</source>
        <translation>%1: 시간당 골드 %2</translation>
    </message>
    <message>
        <source>%1: room %2</source>
        <translation>%1: 용량 %2</translation>
    </message>
    <message>
        <source>the text in %1</source>
        <translation>텍스트 (%1)</translation>
    </message>
    <message>
        <source>the text %1 in %2</source>
        <translation>%1 텍스트 (%2)</translation>
    </message>
    <message>
        <source>Change the schedule of %1</source>
        <translation>%1 일정 바꾸기</translation>
    </message>
    <message>
        <source>Change the story in %1</source>
        <translation>%1 스토리 고치기</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>오류 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>경고 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>참고 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>References to %1 (%2)</source>
        <translation>%1 참조 (%2)</translation>
    </message>
    <message>
        <source>Double-click a row, or press Enter, to go to its record.</source>
        <translation>행을 두 번 클릭하거나 Enter를 누르면 해당 레코드로 이동합니다.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>JSON (*.json *.sav *.save);;Every file (*)</source>
        <translation>JSON (*.json *.sav *.save);;모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Nothing was written: %1</source>
        <translation>아무것도 기록하지 않았습니다: %1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Fine</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>손상</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>거부</translation>
    </message>
</context>
<context>
    <name>QTableView</name>
    <message>
        <source>References</source>
        <translation>참조</translation>
    </message>
    <message>
        <source>What</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
</context>
<context>
    <name>TablesPage</name>
    <message>
        <source>%1 settings</source>
        <translation>%1 설정</translation>
    </message>
</context>
<context>
    <name>TextKinds</name>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>소개</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>인사</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>일할 때</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>받을 때</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>레벨 업</translation>
    </message>
</context>
<context>
    <name>maeul::editor::AddCandidateDialog</name>
    <message>
        <source>Add a candidate</source>
        <translation>후보 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>가격</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>화폐</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>seals</source>
        <translation>인장</translation>
    </message>
    <message>
        <source>They start with the traits of %1, and get a look of their own.</source>
        <translation>%1의 특성으로 시작하며, 외형은 새로 만듭니다.</translation>
    </message>
    <message>
        <source>They start with the baseline traits, and get a look of their own.</source>
        <translation>기본 특성으로 시작하며, 외형은 새로 만듭니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::AddRecordDialog</name>
    <message>
        <source>Add a new %1</source>
        <translation>새 %1 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>복사할 원본</translation>
    </message>
    <message>
        <source>Its other fields start at their defaults.</source>
        <translation>나머지 필드는 기본값으로 시작합니다.</translation>
    </message>
    <message>
        <source>It gets copies of that role&apos;s vignette, icon, look, worksites, recipes and projects, and as many candidates, whose texts are yours to write.</source>
        <translation>그 직업의 비네트, 아이콘, 외형, 일터, 제작법, 프로젝트를 복사하고 같은 수의 후보를 만듭니다. 후보의 텍스트는 직접 작성해야 합니다.</translation>
    </message>
    <message>
        <source>It starts with the values of %1.</source>
        <translation>%1의 값으로 시작합니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::AdoptionDialog</name>
    <message>
        <source>Adopt a Game</source>
        <translation>기존 게임 가져오기</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>부분</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>찾은 수</translation>
    </message>
    <message>
        <source>In</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Only maeul.json is written. Errors that the rules then find: %1.</source>
        <translation>maeul.json만 새로 씁니다. 그 뒤 규칙 검사에서 나오는 오류: %1개.</translation>
    </message>
    <message>
        <source>These settings are guesses; confirm them afterwards: %1</source>
        <translation>다음 설정은 추측한 것이니 나중에 확인하세요: %1</translation>
    </message>
    <message>
        <source>Write maeul.json and Open</source>
        <translation>maeul.json 쓰고 열기</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Banner</name>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>새 팩…</translation>
    </message>
    <message>
        <source>A file can no longer be read, so the last good data is shown. The problems say why.</source>
        <translation>읽을 수 없는 파일이 있어 마지막 정상 데이터를 표시합니다. 원인은 문제 목록에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) that you changed were also changed on disk.</source>
        <translation>
            <numerusform>수정한 값 %n개가 디스크에서도 바뀌었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the installed pack, which is read-only. Start your own to edit.</source>
        <translation>설치된 팩은 읽기 전용입니다. 편집하려면 새 팩을 만드세요.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::CandidateDetail</name>
    <message>
        <source>Greeting</source>
        <translation>인사</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>일할 때</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>받을 때</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>레벨 업</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>seals</source>
        <translation>인장</translation>
    </message>
    <message>
        <source>Yields (%1)</source>
        <translation>산출물 (%1)</translation>
    </message>
    <message>
        <source>Projects (%1)</source>
        <translation>프로젝트 (%1)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::CardView</name>
    <message>
        <source>Candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Nobody matches. Esc clears the filters.</source>
        <translation>일치하는 후보가 없습니다. Esc를 누르면 필터가 해제됩니다.</translation>
    </message>
    <message>
        <source>There are no candidates to show.</source>
        <translation>표시할 후보가 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::CatalogueModel</name>
    <message>
        <source>Item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Worksite</source>
        <translation>일터</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>제작법</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>seals only</source>
        <translation>인장 전용</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Sells for</source>
        <translation>판매가</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>담당</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>쓰이는 곳</translation>
    </message>
</context>
<context>
    <name>maeul::editor::CataloguePage</name>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Worksites</source>
        <translation>일터</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>제작법</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <translation>%1개 표시</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit it on the Tables page</source>
        <translation>표 페이지에서 편집</translation>
    </message>
    <message>
        <source>from level %1</source>
        <translation>%1레벨부터</translation>
    </message>
    <message>
        <source>takes %1 s</source>
        <translation>%1초 소요</translation>
    </message>
    <message>
        <source>sells for %1 gold</source>
        <translation>판매가 %1골드</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>산출물</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>재료</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>얻는 곳</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>쓰이는 곳</translation>
    </message>
    <message>
        <source>Yielded by</source>
        <translation>생산하는 주민</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>일하는 주민</translation>
    </message>
    <message>
        <source>Search the catalogue in any language</source>
        <translation>모든 언어로 도감 검색</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>도감</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Chart</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (로그 눈금)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::CollisionDialog</name>
    <message>
        <source>Changed here and on disk</source>
        <translation>편집기와 디스크에서 모두 바뀐 값</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>내 값</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>디스크</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(삭제됨)</translation>
    </message>
    <message>
        <source>Keep the Ticked</source>
        <translation>선택한 값 유지</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>All &amp;Mine</source>
        <translation>모두 내 값(&amp;M)</translation>
    </message>
    <message>
        <source>All on &amp;Disk</source>
        <translation>모두 디스크 값(&amp;D)</translation>
    </message>
    <message>
        <source>Another program changed these too. Tick what to keep; all else is merged.</source>
        <translation>다른 프로그램도 이 값을 바꾸었습니다. 유지할 쪽을 선택하세요. 나머지는 병합됩니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ColorsPanel</name>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>깊이 (z)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>원래 색</translation>
    </message>
</context>
<context>
    <name>maeul::editor::DayTimeline</name>
    <message>
        <source>Everyone&apos;s day</source>
        <translation>모두의 하루</translation>
    </message>
    <message>
        <source>Left and Right choose an entry. With Shift they move it.</source>
        <translation>왼쪽, 오른쪽 키로 일정을 고르고 Shift와 함께 눌러 옮깁니다.</translation>
    </message>
    <message>
        <source>Drag an entry</source>
        <translation>일정을 끌어 옮기세요</translation>
    </message>
</context>
<context>
    <name>maeul::editor::DuplicateDialog</name>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Its look, candidates, worksites, recipes and projects are copied too.</source>
        <translation>외형, 후보, 일터, 제작법, 프로젝트도 함께 복사됩니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::EditableGrid</name>
    <message>
        <source>%1 — mend it, or drop it with Esc</source>
        <translation>%1 — 고치거나 Esc로 취소하세요</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 rows of %2 cells do not fit from here. Import adds rows.</source>
        <translation>붙여넣지 못했습니다. %1행 %2열이 이 위치에 들어가지 않습니다. 행을 추가하려면 가져오기를 사용하세요.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>maeul::editor::EquipmentPanel</name>
    <message>
        <source>Equip</source>
        <translation>장착</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>Enchant</source>
        <translation>각인</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>방어구</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>부적</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source> +%1</source>
        <translation> +%1</translation>
    </message>
    <message>
        <source>Enchant for %1</source>
        <translation>각인 비용 %1</translation>
    </message>
    <message>
        <source>Nothing worn</source>
        <translation>장비 없음</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>장비</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Form</name>
    <message>
        <source>“%1” was not written to %2 of %3. It waits in that form.</source>
        <translation>%3의 %2에 “%1” 값을 기록하지 못했습니다. 입력한 값은 해당 양식에 남아 있습니다.</translation>
    </message>
    <message>
        <source>“%1” in %2 of %3</source>
        <translation>%3의 %2: “%1”</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>%2: “%1”</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>기록되지 않음</translation>
    </message>
    <message>
        <source>This was typed but refused, so it is not in the pack:</source>
        <translation>입력했지만 거부되어 팩에 기록되지 않은 값입니다:</translation>
    </message>
    <message>
        <source>Drop it and go on</source>
        <translation>버리고 계속</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>돌아가기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::FormLine</name>
    <message>
        <source>Add an entry</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>This is not written yet. Enter writes it.</source>
        <translation>아직 기록되지 않았습니다. Enter를 누르면 기록됩니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Gallery</name>
    <message>
        <source>placeholder</source>
        <translation>임시 그림</translation>
    </message>
    <message>
        <source>Every role&apos;s vignette</source>
        <translation>모든 직업의 비네트</translation>
    </message>
</context>
<context>
    <name>maeul::editor::GoToDialog</name>
    <message>
        <source>A name in any language, or an id</source>
        <translation>이름(모든 언어) 또는 ID</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
</context>
<context>
    <name>maeul::editor::GraphView</name>
    <message>
        <source>Events and flags</source>
        <translation>이벤트와 플래그</translation>
    </message>
    <message>
        <source>Click a box to go to it. Ctrl and the wheel zoom.</source>
        <translation>상자를 누르면 그 위치로 갑니다. Ctrl과 휠로 확대합니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::GridModel</name>
    <message>
        <source>%1 is no longer in the table</source>
        <translation>%1 항목이 더 이상 표에 없습니다</translation>
    </message>
</context>
<context>
    <name>maeul::editor::GridView</name>
    <message>
        <source>Sort by this column</source>
        <translation>이 열로 정렬</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ImportDialog</name>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>가져오기: %1 → %2</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>유니코드</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>중국어 간체</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>중국어 번체</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>서유럽어</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>중부 유럽어</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>키릴 문자</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Read it as</source>
        <translation>UTF-8 파일이 아닙니다. 읽을 인코딩:</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>파일 다시 읽기</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (신규)</translation>
    </message>
    <message>
        <source>line %1, cell %2</source>
        <translation>%1번째 줄, %2번째 셀</translation>
    </message>
    <message>
        <source>the pack, afterwards</source>
        <translation>가져온 뒤의 팩</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Nothing can be imported until the errors are mended</source>
        <translation>오류를 고치기 전에는 가져올 수 없습니다</translation>
    </message>
    <message>
        <source>Cells that would change: %1</source>
        <translation>바뀔 셀: %1개</translation>
    </message>
    <message>
        <source>The table already has all that the file says</source>
        <translation>파일의 내용이 이미 모두 표에 있습니다</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>%1 표로 가져오기</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt);;Every file (*)</source>
        <translation>스프레드시트 (*.csv *.tsv *.txt);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 내보내기</translation>
    </message>
    <message>
        <source>CSV (*.csv);;Tab-separated (*.tsv)</source>
        <translation>CSV (*.csv);;탭으로 구분 (*.tsv)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Inspector</name>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>The frame before (Ctrl+Left)</source>
        <translation>이전 프레임 (Ctrl+Left)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>The next frame (Ctrl+Right)</source>
        <translation>다음 프레임 (Ctrl+Right)</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Go to the sound cue</source>
        <translation>효과음 시점으로 이동</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom ×</source>
        <translation>확대 ×</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>안내선</translation>
    </message>
    <message>
        <source>Export frame…</source>
        <translation>프레임 내보내기…</translation>
    </message>
    <message>
        <source>Export loop…</source>
        <translation>루프 내보내기…</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>Their first mine</source>
        <translation>첫 광산</translation>
    </message>
    <message>
        <source>Outside a dungeon</source>
        <translation>던전 밖</translation>
    </message>
    <message>
        <source>frame %1 · %2 of %3 ms</source>
        <translation>프레임 %1 · %2 / %3 ms</translation>
    </message>
    <message>
        <source>there is no vignette to export</source>
        <translation>내보낼 비네트가 없습니다</translation>
    </message>
    <message>
        <source>Export the vignette</source>
        <translation>비네트 내보내기</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>장소</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>우두머리</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Pause or play (Ctrl+P)</source>
        <translation>일시 정지 또는 재생 (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ItemPicker</name>
    <message>
        <source>Replace %1</source>
        <translation>%1 교체</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>입히기</translation>
    </message>
    <message>
        <source>Search by name or slot</source>
        <translation>이름이나 슬롯으로 검색</translation>
    </message>
    <message>
        <source>The library&apos;s items</source>
        <translation>라이브러리 아이템</translation>
    </message>
    <message>
        <source>An item takes the place of whatever has its slot.</source>
        <translation>같은 슬롯에 있던 아이템은 교체됩니다.</translation>
    </message>
    <message>
        <source>Nothing that fits this body matches.</source>
        <translation>이 체형에 맞는 검색 결과가 없습니다.</translation>
    </message>
    <message>
        <source>The character has changed on disk. Cancel, and choose again.</source>
        <translation>캐릭터가 디스크에서 바뀌었습니다. 취소하고 다시 선택하세요.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Journal</name>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>자리를 비운 동안</translation>
    </message>
    <message>
        <source>Replay problems</source>
        <translation>리플레이 문제</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LanguagesPage</name>
    <message>
        <source>Texts</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>교정지</translation>
    </message>
    <message>
        <source>Switch test</source>
        <translation>전환 테스트</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Body type</source>
        <translation>체형</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>A layer from the library</source>
        <translation>라이브러리에서 레이어 추가</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>교체…</translation>
    </message>
    <message>
        <source>With another item of its slot (Enter)</source>
        <translation>같은 슬롯의 다른 아이템으로 교체 (Enter)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Take the layer off</source>
        <translation>레이어 벗기기</translation>
    </message>
    <message>
        <source>Earlier: behind layers of the same depth</source>
        <translation>먼저 그리기: 깊이가 같은 레이어의 뒤로</translation>
    </message>
    <message>
        <source>Later: in front of layers of the same depth</source>
        <translation>나중에 그리기: 깊이가 같은 레이어의 앞으로</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>not in the library</source>
        <translation>라이브러리에 없음</translation>
    </message>
    <message>
        <source>z %1</source>
        <translation>z %1</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LedgerView</name>
    <message>
        <source>kept</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>defaulted</source>
        <translation>기본값 적용</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>remapped</source>
        <translation>값 변환</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>이전: %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>처리</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>The fate to list</source>
        <translation>표시할 처리 유형</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Every fate</source>
        <translation>모든 처리</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LevelCharts</name>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Each candidate at their most profitable work, without bonuses</source>
        <translation>후보마다 수익이 가장 큰 일 기준, 보너스 제외</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Level cost</source>
        <translation>레벨 업 비용</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>There is only one level.</source>
        <translation>레벨이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>해당 레벨</translation>
    </message>
    <message>
        <source>From level 1</source>
        <translation>1레벨부터 누적</translation>
    </message>
    <message>
        <source>Nobody of this role makes anything to sell.</source>
        <translation>이 직업에는 팔 물건을 만드는 후보가 없습니다.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%3명 중 %2명)</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>수익</translation>
    </message>
    <message>
        <source>Gold an hour</source>
        <translation>시간당 골드</translation>
    </message>
    <message>
        <source>Payback of the price and levels</source>
        <translation>영입·레벨 업 비용 회수 기간</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LiveStage</name>
    <message>
        <source>The villager at work; press to talk</source>
        <translation>일하는 주민, 누르면 말을 겁니다</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LookPreview</name>
    <message>
        <source>Draw another look</source>
        <translation>외형 다시 뽑기</translation>
    </message>
    <message>
        <source>Dress a candidate anew from the wardrobe</source>
        <translation>옷장에서 후보의 옷을 새로 골라 입힙니다</translation>
    </message>
    <message>
        <source>The portrait at %1 px</source>
        <translation>%1 px 초상화</translation>
    </message>
    <message>
        <source>Without a role</source>
        <translation>직업 없음</translation>
    </message>
    <message>
        <source>The role&apos;s original</source>
        <translation>직업 원본</translation>
    </message>
</context>
<context>
    <name>maeul::editor::LooksPage</name>
    <message>
        <source>Characters</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>another program made it</source>
        <translation>다른 프로그램에서 만들었습니다</translation>
    </message>
    <message>
        <source>it was repainted after it was baked</source>
        <translation>베이크한 뒤에 덧그렸습니다</translation>
    </message>
    <message>
        <source>it was baked from another layer library</source>
        <translation>다른 레이어 라이브러리로 베이크했습니다</translation>
    </message>
    <message>
        <source>This sheet will not be baked: %1. Edits change only the definition.</source>
        <translation>이 시트는 베이크하지 않습니다. %1. 편집하면 정의만 바뀝니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>The pack has no character definitions.</source>
        <translation>팩에 캐릭터 정의가 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::MainWindow</name>
    <message>
        <source>The pack has errors, so it cannot be played. This page returns when they are mended.</source>
        <translation>팩에 오류가 있어 플레이할 수 없습니다. 오류를 고치면 이 페이지가 다시 표시됩니다.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Show or hide the problems (Ctrl+J)</source>
        <translation>문제 표시 또는 숨기기 (Ctrl+J)</translation>
    </message>
    <message>
        <source>Save the pack (Ctrl+S)</source>
        <translation>팩 저장 (Ctrl+S)</translation>
    </message>
    <message>
        <source>The pack&apos;s language</source>
        <translation>팩 언어</translation>
    </message>
    <message>
        <source>The pack&apos;s language (Ctrl+L)</source>
        <translation>팩 언어 (Ctrl+L)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>문제 없음</translation>
    </message>
    <message>
        <source>%1[*] — Maeul</source>
        <translation>%1[*] — Maeul</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>읽기 전용</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>새 팩(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Pack…</source>
        <translation>팩 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>최근 팩 열기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Review &amp;Changes…</source>
        <translation>변경 사항 검토(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>되돌리기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>편집 기록(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Go To…</source>
        <translation>이동(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>문제(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Language</source>
        <translation>다음 팩 언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Interface Language</source>
        <translation>인터페이스 언어(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>History</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>&amp;Adopt a Game…</source>
        <translation>기존 게임 가져오기(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>maeul::editor::MapView</name>
    <message>
        <source>Map of the village</source>
        <translation>마을 지도</translation>
    </message>
</context>
<context>
    <name>maeul::editor::MemoryPanel</name>
    <message>
        <source>Give</source>
        <translation>선물</translation>
    </message>
    <message>
        <source>Something that they like</source>
        <translation>좋아하는 것을 줍니다</translation>
    </message>
    <message>
        <source>Fulfil</source>
        <translation>의뢰</translation>
    </message>
    <message>
        <source>Bring what they ask for</source>
        <translation>의뢰한 것을 가져다줍니다</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Take back all that the player did today</source>
        <translation>오늘 플레이어가 한 일을 모두 되돌립니다</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Make it news</source>
        <translation>소식 만들기</translation>
    </message>
    <message>
        <source>The player does this to them, in sight of whoever is there</source>
        <translation>그곳에 있는 주민이 보는 앞에서 플레이어가 이 일을 합니다</translation>
    </message>
    <message>
        <source>Deed</source>
        <translation>한 일</translation>
    </message>
    <message>
        <source>Seen and heard</source>
        <translation>본 일과 소문</translation>
    </message>
    <message>
        <source>With the player</source>
        <translation>플레이어와의 사이</translation>
    </message>
    <message>
        <source>Said today</source>
        <translation>오늘 한 말</translation>
    </message>
    <message>
        <source>Saw: %1, %2</source>
        <translation>봄: %1, %2</translation>
    </message>
    <message>
        <source>Heard from %3: %1, %2</source>
        <translation>%3에게 들음: %1, %2</translation>
    </message>
    <message>
        <source>Affinity %1 of %2</source>
        <translation>호감도 %1/%2</translation>
    </message>
    <message>
        <source>Asks for %1 ×%2</source>
        <translation>의뢰: %1 %2개</translation>
    </message>
    <message>
        <source>Last talked at %1</source>
        <translation>마지막 대화 %1</translation>
    </message>
    <message>
        <source>Was given %1</source>
        <translation>받은 선물: %1</translation>
    </message>
    <message>
        <source>On the way: %1</source>
        <translation>가는 중: %1</translation>
    </message>
    <message>
        <source>Nothing. Make some news, and scrub on to see it spread.</source>
        <translation>없습니다. 소식을 만든 뒤 시간을 넘겨 퍼지는 모습을 보세요.</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>아직 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::MigrationView</name>
    <message>
        <source>Stages</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>The stage before (Ctrl+Left)</source>
        <translation>이전 단계 (Ctrl+Left)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>The next stage (Ctrl+Right)</source>
        <translation>다음 단계 (Ctrl+Right)</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>모든 단계</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The save as it was, and after every stage.</source>
        <translation>원래 세이브와 모든 단계를 거친 세이브입니다.</translation>
    </message>
    <message>
        <source>The save is up to date, so every field is kept.</source>
        <translation>최신 버전의 세이브이므로 모든 필드가 유지됩니다.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교 중…</translation>
    </message>
</context>
<context>
    <name>maeul::editor::NewRecordDialog</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>소개</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>인사</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>일할 때</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>받을 때</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>레벨 업</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::PackActions</name>
    <message numerus="yes">
        <source>Saved %n file(s).</source>
        <translation>
            <numerusform>파일 %n개를 저장했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Reverted to what is saved. Undo brings the changes back.</source>
        <translation>저장된 상태로 되돌렸습니다. 실행 취소하면 변경 사항이 복원됩니다.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>저장하지 않은 변경 사항</translation>
    </message>
    <message>
        <source>The pack has changes that are not saved.</source>
        <translation>팩에 저장하지 않은 변경 사항이 있습니다.</translation>
    </message>
    <message>
        <source>Open the folder that holds data/ and i18n/</source>
        <translation>data/와 i18n/이 있는 폴더 열기</translation>
    </message>
    <message>
        <source>Choose an empty folder for a copy of this pack</source>
        <translation>이 팩을 복사할 빈 폴더 선택</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>새 팩</translation>
    </message>
    <message>
        <source>Choose your game&apos;s repository</source>
        <translation>게임 저장소 선택</translation>
    </message>
    <message>
        <source>Adopt a Game</source>
        <translation>기존 게임 가져오기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::PersonaGrid</name>
    <message>
        <source>Roles by personas</source>
        <translation>직업별 개성</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>맞바꾸기: %1 ↔ %2</translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation>개성 변경: %1 → %2</translation>
    </message>
    <message>
        <source>&amp;Reassign to</source>
        <translation>개성 변경(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Swap with</source>
        <translation>맞바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>고정 해제(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>고정(&amp;P)</translation>
    </message>
    <message>
        <source>Show in the R&amp;oster</source>
        <translation>주민 명단에서 보기(&amp;O)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::PersonaModel</name>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>How many different personas each role needs. Double-click to change it.</source>
        <translation>직업마다 필요한 개성의 가짓수입니다. 두 번 클릭하여 바꿉니다.</translation>
    </message>
    <message>
        <source>Double-click to change the target. An empty one is no target.</source>
        <translation>두 번 클릭하여 목표를 바꿉니다. 비워 두면 목표가 없습니다.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>가짓수</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>maeul::editor::PersonasPage</name>
    <message>
        <source>Drag to reassign, or onto a face to swap</source>
        <translation>끌어서 개성 변경, 얼굴 위에 놓으면 맞바꾸기</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Pin or unpin: rebalancing leaves a pinned candidate alone</source>
        <translation>고정 또는 해제: 고정된 후보는 재조정에서 제외됩니다</translation>
    </message>
    <message>
        <source>Rebalance…</source>
        <translation>재조정…</translation>
    </message>
    <message>
        <source>The fewest changes that satisfy every rule</source>
        <translation>모든 규칙을 만족하는 최소한의 변경</translation>
    </message>
    <message>
        <source>Every role has at least %1 different personas</source>
        <translation>모든 직업에 개성이 %1종 이상 있음</translation>
    </message>
    <message>
        <source>Roles with fewer than %1 different personas: %2</source>
        <translation>개성이 %1종 미만인 직업: %2</translation>
    </message>
    <message>
        <source>Everyone has one persona</source>
        <translation>모든 후보에게 개성이 있음</translation>
    </message>
    <message>
        <source>Candidates without a persona: %1</source>
        <translation>개성이 없는 후보: %1</translation>
    </message>
    <message>
        <source>Every head count is on target</source>
        <translation>모든 인원이 목표와 일치</translation>
    </message>
    <message>
        <source>Head counts off target: %1</source>
        <translation>인원이 목표와 다른 개성: %1</translation>
    </message>
</context>
<context>
    <name>maeul::editor::PlayViews</name>
    <message>
        <source>Scenes</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>일지</translation>
    </message>
    <message>
        <source>Why did this not fire?</source>
        <translation>왜 발동하지 않았나요?</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>브리핑</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>플레이 테스트</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>안 된 이유</translation>
    </message>
    <message>
        <source>The end: %1</source>
        <translation>엔딩: %1</translation>
    </message>
    <message>
        <source>The story can be played once it and the pack have no errors, and there is an economy.</source>
        <translation>스토리와 팩에 오류가 없고 경제가 있어야 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>Press Next turn to begin. The player has gold enough for anyone.</source>
        <translation>다음 턴을 눌러 시작하세요. 골드는 누구든 영입할 만큼 있습니다.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1턴</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>필요한 조건: %1.</translation>
    </message>
    <message>
        <source>It fired this turn.</source>
        <translation>이번 턴에 발동했습니다.</translation>
    </message>
    <message>
        <source>It has fired.</source>
        <translation>이미 발동했습니다.</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>스토리가 끝났습니다.</translation>
    </message>
    <message>
        <source>It waits for: %1.</source>
        <translation>기다리는 트리거: %1.</translation>
    </message>
    <message>
        <source>Another rest, travel or idle event took this turn.</source>
        <translation>이번 턴에는 다른 rest, travel, idle 이벤트가 발동했습니다.</translation>
    </message>
    <message>
        <source>This turn had its 32 events.</source>
        <translation>이번 턴에 이벤트 32개가 이미 발동했습니다.</translation>
    </message>
    <message>
        <source>It is ready for the next turn.</source>
        <translation>다음 턴에 발동할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ProblemsPanel</name>
    <message>
        <source>line %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>The file at the problem</source>
        <translation>문제가 있는 파일 위치</translation>
    </message>
    <message>
        <source>There is nothing to mend.</source>
        <translation>고칠 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Open the file in its usual program</source>
        <translation>기본 프로그램으로 파일 열기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ProgressCharts</name>
    <message>
        <source>Cheapest first</source>
        <translation>싼 것 우선</translation>
    </message>
    <message>
        <source>Recruits first</source>
        <translation>영입 우선</translation>
    </message>
    <message>
        <source>Levels first</source>
        <translation>레벨 우선</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>가상 플레이어</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Spending</source>
        <translation>지출 방식</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>일수</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>이정표</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>시뮬레이션 중…</translation>
    </message>
    <message>
        <source>A new game, played through the same commands</source>
        <translation>새 게임을 실제와 같은 명령으로 플레이한 결과</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>일차</translation>
    </message>
    <message>
        <source>%1 (every %2)</source>
        <translation>%1 (%2마다)</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>이정표</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>미도달</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>즉시</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ProofCanvas</name>
    <message>
        <source>Proof sheet</source>
        <translation>교정지</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ProofView</name>
    <message>
        <source>Also a longer language, and one that is written from right to left</source>
        <translation>더 긴 언어와 오른쪽에서 왼쪽으로 쓰는 언어도 표시</translation>
    </message>
    <message>
        <source>Export HTML…</source>
        <translation>HTML 내보내기…</translation>
    </message>
    <message>
        <source>Write one page that needs no other file</source>
        <translation>다른 파일 없이 열리는 페이지 하나로 내보냅니다</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>모든 직업</translation>
    </message>
    <message>
        <source>No proof can be drawn</source>
        <translation>교정지를 그릴 수 없음</translation>
    </message>
    <message>
        <source>Writing the page…</source>
        <translation>페이지 쓰는 중…</translation>
    </message>
    <message>
        <source>Looking for flaws…</source>
        <translation>결함 찾는 중…</translation>
    </message>
    <message>
        <source>Nothing is flagged</source>
        <translation>결함 없음</translation>
    </message>
    <message>
        <source>Flagged rows: %1 of %2</source>
        <translation>결함이 있는 행: %2개 중 %1개</translation>
    </message>
    <message>
        <source>Export the proof sheet</source>
        <translation>교정지 내보내기</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Only what is flagged</source>
        <translation>결함만 보기</translation>
    </message>
    <message>
        <source>Pseudo-locales</source>
        <translation>의사 로케일</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RebalanceDialog</name>
    <message>
        <source>Rebalance the personas</source>
        <translation>개성 재조정</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>No solution: %1.</source>
        <translation>해결 방법이 없습니다: %1.</translation>
    </message>
    <message>
        <source>Every rule holds already.</source>
        <translation>이미 모든 규칙을 만족합니다.</translation>
    </message>
    <message>
        <source>These are the fewest changes that satisfy every rule.</source>
        <translation>모든 규칙을 만족하는 최소한의 변경입니다.</translation>
    </message>
    <message>
        <source>Pinned candidates, who keep their persona: %1</source>
        <translation>개성을 유지하는 고정 후보: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>The way out that changes the targets least</source>
        <translation>목표를 가장 적게 바꾸는 해결 방법</translation>
    </message>
    <message>
        <source>Change the targets</source>
        <translation>목표 변경</translation>
    </message>
    <message>
        <source>Changes of persona</source>
        <translation>개성 변경</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>담당</translation>
    </message>
    <message>
        <source>From</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>To</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>Introduction that may no longer fit</source>
        <translation>어울리지 않게 될 수 있는 소개</translation>
    </message>
    <message>
        <source>Changes of persona (%1)</source>
        <translation>개성 변경 (%1)</translation>
    </message>
    <message>
        <source>Change targets and personas</source>
        <translation>목표와 개성 변경</translation>
    </message>
    <message>
        <source>The pack has changed on disk. Cancel, and rebalance again.</source>
        <translation>팩이 디스크에서 바뀌었습니다. 취소하고 다시 재조정하세요.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RecordingBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>새 게임 시작</translation>
    </message>
    <message>
        <source>Rich start</source>
        <translation>부자 시작</translation>
    </message>
    <message>
        <source>Start with ample gold, seals and items</source>
        <translation>골드, 인장, 아이템을 넉넉히 가지고 시작</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Open a replay or a save</source>
        <translation>리플레이 또는 세이브 열기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>리플레이 저장</translation>
    </message>
    <message>
        <source>Write save…</source>
        <translation>세이브 쓰기…</translation>
    </message>
    <message>
        <source>Write the game&apos;s save as it stands</source>
        <translation>현재 게임 상태를 세이브로 쓰기</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>A step that writes the save and reads it again</source>
        <translation>세이브를 쓰고 다시 읽는 단계</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>마지막 단계 취소</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n단계</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, unsaved</source>
        <translation>%1, 저장 안 됨</translation>
    </message>
    <message>
        <source>Unsaved recording</source>
        <translation>저장하지 않은 기록</translation>
    </message>
    <message>
        <source>The sandbox has steps that are not saved. Save them as a replay?</source>
        <translation>샌드박스에 저장하지 않은 단계가 있습니다. 리플레이로 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Write the save</source>
        <translation>세이브 쓰기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1 cannot be written.</source>
        <translation>%1에 쓸 수 없어, 비정상 종료 시 저장하지 않은 작업을 복구할 수 없습니다.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>The editor stopped with unsaved changes to this pack, from %1.</source>
        <translation>이 팩의 변경 사항을 저장하지 않은 채 편집기가 종료되었습니다(%1).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>다음에 묻기</translation>
    </message>
    <message>
        <source>Nothing was recovered: %1.</source>
        <translation>복구하지 못했습니다: %1.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RenameDialog</name>
    <message>
        <source>Rename the %1 %2</source>
        <translation>%1 %2 이름 변경</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>New id</source>
        <translation>새 ID</translation>
    </message>
    <message>
        <source>Files that change</source>
        <translation>바뀌는 파일</translation>
    </message>
    <message>
        <source>Type the new id. The name that players see stays as it is.</source>
        <translation>새 ID를 입력하세요. 플레이어에게 보이는 이름은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (신규)</translation>
    </message>
    <message>
        <source>An alias from %1 to %2 is recorded, so that players&apos; saves keep working.</source>
        <translation>플레이어의 세이브가 계속 동작하도록 %1 → %2 별칭을 기록합니다.</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (삭제됨)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>변경 사항 검토</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Effect on the sample saves</source>
        <translation>샘플 세이브에 미치는 영향</translation>
    </message>
    <message>
        <source>Modified files</source>
        <translation>수정된 파일</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (신규)</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (삭제됨)</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>바뀐 줄</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>모두 저장되었습니다.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>영향</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>영향</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>Trying the saves…</source>
        <translation>세이브에 적용해 보는 중…</translation>
    </message>
    <message>
        <source>There are none. Put some in %1/ to try each change on them.</source>
        <translation>샘플 세이브가 없습니다. %1/ 폴더에 넣어 두면 변경할 때마다 적용해 봅니다.</translation>
    </message>
    <message>
        <source>Nothing is lost. Saves that change: %1 of %2.</source>
        <translation>잃는 것이 없습니다. 바뀌는 세이브: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Players would lose something. Saves that change: %1 of %2.</source>
        <translation>플레이어가 잃는 것이 있습니다. 바뀌는 세이브: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Saves that did not open before either: %1.</source>
        <translation>이전에도 열리지 않던 세이브: %1개.</translation>
    </message>
    <message>
        <source>In the sample saves, %1.</source>
        <translation>샘플 세이브: %1.</translation>
    </message>
    <message>
        <source>In the sample saves, %1, and %2 more.</source>
        <translation>샘플 세이브: %1 외 %2건.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RosterActions</name>
    <message>
        <source>Add candidate…</source>
        <translation>후보 추가…</translation>
    </message>
    <message>
        <source>With texts, a persona and a look</source>
        <translation>텍스트, 개성, 외형과 함께 추가</translation>
    </message>
    <message>
        <source>Add role…</source>
        <translation>직업 추가…</translation>
    </message>
    <message>
        <source>With candidates and work of its own</source>
        <translation>후보, 일거리와 함께 추가</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Their fields and texts</source>
        <translation>필드와 텍스트 편집</translation>
    </message>
    <message>
        <source>Edit look</source>
        <translation>외형 편집</translation>
    </message>
    <message>
        <source>Their layers and colours</source>
        <translation>레이어와 색 편집</translation>
    </message>
    <message>
        <source>They have no character definition to edit.</source>
        <translation>편집할 캐릭터 정의가 없습니다.</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>복제…</translation>
    </message>
    <message>
        <source>With the same texts, persona and look</source>
        <translation>같은 텍스트, 개성, 외형으로 복제</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 변경…</translation>
    </message>
    <message>
        <source>Change their id everywhere</source>
        <translation>모든 곳에서 ID 변경</translation>
    </message>
    <message>
        <source>Find where the pack names them</source>
        <translation>팩에서 참조하는 곳 찾기</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>See what goes with them first</source>
        <translation>함께 삭제되는 항목을 먼저 확인합니다</translation>
    </message>
    <message>
        <source>Find references</source>
        <translation>참조 찾기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RosterModel</name>
    <message>
        <source>Unknown role</source>
        <translation>알 수 없는 직업</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1골드</translation>
    </message>
    <message>
        <source>%1 seals</source>
        <translation>인장 %1개</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>개성</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>가격</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>특성</translation>
    </message>
</context>
<context>
    <name>maeul::editor::RosterPage</name>
    <message>
        <source>Currency</source>
        <translation>화폐</translation>
    </message>
    <message>
        <source>Any price</source>
        <translation>모든 가격</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>인장</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Show a sortable table instead of cards (Ctrl+T)</source>
        <translation>카드 대신 정렬할 수 있는 표로 보기 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>모든 직업</translation>
    </message>
    <message>
        <source>All personas</source>
        <translation>모든 개성</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Search in any language, or by initials: ㅂㄹ</source>
        <translation>모든 언어 또는 초성으로 검색: ㅂㄹ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>개성</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Sandbox</name>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Stop or start the clock (Ctrl+P)</source>
        <translation>시계 정지 또는 시작 (Ctrl+P)</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>되감기</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1분</translation>
    </message>
    <message>
        <source>+1 hour</source>
        <translation>+1시간</translation>
    </message>
    <message>
        <source>+8 hours</source>
        <translation>+8시간</translation>
    </message>
    <message>
        <source>+1 day</source>
        <translation>+1일</translation>
    </message>
    <message>
        <source>+1 week</source>
        <translation>+1주</translation>
    </message>
    <message>
        <source>Set the clock back an hour, as a player might (%1)</source>
        <translation>플레이어가 하듯 시계를 한 시간 되돌리기 (%1)</translation>
    </message>
    <message>
        <source>Skip ahead (%1)</source>
        <translation>건너뛰기 (%1)</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>음식</translation>
    </message>
    <message>
        <source>There is no food in the inventory.</source>
        <translation>보관함에 음식이 없습니다.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>먹이기</translation>
    </message>
    <message>
        <source>+%1% gathering</source>
        <translation>채집 +%1%</translation>
    </message>
    <message>
        <source>+%1% room</source>
        <translation>용량 +%1%</translation>
    </message>
    <message>
        <source>+%1% crafting</source>
        <translation>제작 +%1%</translation>
    </message>
    <message>
        <source>+%1% attack</source>
        <translation>공격력 +%1%</translation>
    </message>
    <message>
        <source>+%1% health</source>
        <translation>체력 +%1%</translation>
    </message>
    <message>
        <source>+%1% prices</source>
        <translation>판매가 +%1%</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 동안 %1</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · %2레벨</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>%1일차 %2</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1레벨</translation>
    </message>
    <message>
        <source>Here now</source>
        <translation>현재 위치</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>주문함</translation>
    </message>
    <message>
        <source>Turns up in the net</source>
        <translation>채집망에 걸림</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2개 중 %1개 완료</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SandboxPage</name>
    <message>
        <source>Collect all</source>
        <translation>모두 받기</translation>
    </message>
    <message>
        <source>Collect from everyone (Ctrl+Shift+K)</source>
        <translation>모든 주민에게서 받기 (Ctrl+Shift+K)</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SaveDetail</name>
    <message>
        <source>Version %1 · Gold %2 · Seals %3</source>
        <translation>버전 %1 · 골드 %2 · 인장 %3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>It does not open: %1.</source>
        <translation>열리지 않습니다: %1.</translation>
    </message>
    <message>
        <source>%1 The backup %2 can be restored.</source>
        <translation>%1 %2 백업을 복원할 수 있습니다.</translation>
    </message>
    <message>
        <source>Something is lost that no step declares, so it cannot be written. The problems say what.</source>
        <translation>어느 단계에도 선언되지 않은 손실이 있어 쓸 수 없습니다. 내용은 문제 탭에 있습니다.</translation>
    </message>
    <message>
        <source>Nothing lost: an independent comparison of before and after accounts for every value.</source>
        <translation>손실 없음: 전후를 따로 비교하여 모든 값을 확인했습니다.</translation>
    </message>
    <message>
        <source>Nothing lost: it needs no migration.</source>
        <translation>손실 없음: 마이그레이션이 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Put the backup in this file&apos;s place, and keep this file beside it</source>
        <translation>이 파일을 백업으로 바꾸고, 원래 파일은 같은 폴더에 보관합니다</translation>
    </message>
    <message>
        <source>Write migrated save…</source>
        <translation>변환된 세이브 쓰기…</translation>
    </message>
    <message>
        <source>A file that is replaced becomes a backup (Ctrl+Shift+S)</source>
        <translation>덮어쓰는 파일은 백업으로 남습니다 (Ctrl+Shift+S)</translation>
    </message>
    <message>
        <source>Send to sandbox</source>
        <translation>샌드박스로 보내기</translation>
    </message>
    <message>
        <source>Play on from this save, without changing its file (Ctrl+Enter)</source>
        <translation>파일을 바꾸지 않고 이 세이브에서 이어서 플레이 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>No save matches. Esc clears the filters.</source>
        <translation>일치하는 세이브가 없습니다. Esc를 누르면 필터가 해제됩니다.</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>마이그레이션</translation>
    </message>
    <message>
        <source>Villagers (%1)</source>
        <translation>주민 (%1)</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>Write the migrated save</source>
        <translation>변환된 세이브 쓰기</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 파일을 썼습니다.</translation>
    </message>
    <message>
        <source>Restored %1; the damaged file is kept beside it.</source>
        <translation>%1 파일을 복원했습니다. 손상된 파일은 같은 폴더에 보관했습니다.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>버전 %1</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SaveList</name>
    <message>
        <source>Saves</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>Causes, which filter the saves</source>
        <translation>세이브를 걸러 볼 원인</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>세이브</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Any cause, or none</source>
        <translation>원인과 관계없이 모두</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SavedVillagerCards</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>얼굴</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>This save has no villagers.</source>
        <translation>이 세이브에는 주민이 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SavedVillagerModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, falling back to %2</source>
        <translation>%1 (대체 언어 %2)</translation>
    </message>
    <message>
        <source>their id; no language has %1</source>
        <translation>ID 사용, 어느 언어에도 %1 없음</translation>
    </message>
    <message>
        <source>as saved, from before the roster</source>
        <translation>저장된 그대로, 명단 도입 전 주민</translation>
    </message>
    <message>
        <source>as saved; unknown rosterId %1</source>
        <translation>저장된 그대로, 알 수 없는 rosterId %1</translation>
    </message>
    <message>
        <source>their own sheet, %1</source>
        <translation>자신의 시트, %1</translation>
    </message>
    <message>
        <source>role&apos;s original; theirs is not baked</source>
        <translation>직업 원본, 자신의 시트는 베이크 전</translation>
    </message>
    <message>
        <source>role&apos;s original, from before the roster</source>
        <translation>직업 원본, 명단 도입 전 주민</translation>
    </message>
    <message>
        <source>role&apos;s original; unknown rosterId</source>
        <translation>직업 원본, 알 수 없는 rosterId</translation>
    </message>
    <message>
        <source>none; unknown role</source>
        <translation>없음, 알 수 없는 직업</translation>
    </message>
    <message>
        <source>none; %1 is not baked</source>
        <translation>없음, %1 베이크 전</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · %2레벨</translation>
    </message>
    <message>
        <source>Villager %1</source>
        <translation>주민 %1</translation>
    </message>
    <message>
        <source>Damaged, and set aside</source>
        <translation>손상되어 따로 보관됨</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>Face: %1</source>
        <translation>얼굴: %1</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SavesPage</name>
    <message>
        <source>%1 fine</source>
        <translation>정상 %1개</translation>
    </message>
    <message>
        <source>%1 with warnings</source>
        <translation>경고 %1개</translation>
    </message>
    <message>
        <source>%1 damaged</source>
        <translation>손상 %1개</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>거부 %1개</translation>
    </message>
    <message numerus="yes">
        <source>%n save(s): %1.</source>
        <translation>
            <numerusform>세이브 %n개: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped with %1 unchecked; F5 checks again.</source>
        <translation>%1개를 검사하지 않고 중지했습니다. F5를 누르면 다시 검사합니다.</translation>
    </message>
    <message>
        <source>There is no .json, .sav or .save file there.</source>
        <translation>.json, .sav, .save 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Other files passed over: %1.</source>
        <translation>건너뛴 기타 파일: %1개.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Stop, and list the saves that are checked (Esc)</source>
        <translation>중지하고 검사한 세이브만 표시 (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Open saves</source>
        <translation>세이브 열기</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>폴더 열기…</translation>
    </message>
    <message>
        <source>Open a folder of saves</source>
        <translation>세이브 폴더 열기</translation>
    </message>
    <message>
        <source>Saves checked</source>
        <translation>검사한 세이브</translation>
    </message>
    <message>
        <source>Will players&apos; saves survive this pack?</source>
        <translation>이 팩에서도 플레이어의 세이브가 무사할까요?</translation>
    </message>
    <message>
        <source>Drop saves or folders anywhere on this window, or open them above.</source>
        <translation>세이브나 폴더를 이 창에 끌어다 놓거나 위에서 여세요.</translation>
    </message>
    <message>
        <source>Each .json, .sav and .save file is migrated in memory and checked.
No file changes unless you write it.</source>
        <translation>.json, .sav, .save 파일을 메모리에서 마이그레이션하고 검사합니다.
직접 쓰기 전에는 어떤 파일도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Looking for saves…</source>
        <translation>세이브 찾는 중…</translation>
    </message>
    <message>
        <source>Checked %L1 of %L2…</source>
        <translation>%L2개 중 %L1개 검사함…</translation>
    </message>
</context>
<context>
    <name>maeul::editor::ScriptEditor</name>
    <message>
        <source>The story&apos;s script</source>
        <translation>스토리 스크립트</translation>
    </message>
    <message>
        <source>The story&apos;s problems</source>
        <translation>스토리의 문제</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Scrubber</name>
    <message>
        <source>Time in the loop</source>
        <translation>루프 내 시간</translation>
    </message>
    <message>
        <source>sound cue, %1 ms (%2%)</source>
        <translation>효과음, %1 ms (%2%)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SideBySideView</name>
    <message>
        <source>Before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>이후</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SourceList</name>
    <message>
        <source>Tables and forms</source>
        <translation>표와 양식</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>양식</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>표</translation>
    </message>
</context>
<context>
    <name>maeul::editor::StageView</name>
    <message>
        <source>Work vignette</source>
        <translation>작업 비네트</translation>
    </message>
    <message>
        <source>feet %1, %2</source>
        <translation>발 위치 %1, %2</translation>
    </message>
    <message>
        <source>sound cue</source>
        <translation>효과음</translation>
    </message>
</context>
<context>
    <name>maeul::editor::StoriesPage</name>
    <message>
        <source>New story…</source>
        <translation>새 스토리…</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>스토리</translation>
    </message>
    <message>
        <source>Boxes are events, round ones flags, and heavy ones endings.</source>
        <translation>네모는 이벤트, 둥근 것은 플래그, 굵은 것은 엔딩입니다.</translation>
    </message>
    <message>
        <source>New story</source>
        <translation>새 스토리</translation>
    </message>
    <message>
        <source>Its id, in ASCII letters, digits, _ and -</source>
        <translation>ID (영문자, 숫자, _, -)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SwitchTables</name>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>The villager&apos;s texts</source>
        <translation>주민의 텍스트</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>%1 (saved name)</source>
        <translation>%1 (저장된 이름)</translation>
    </message>
</context>
<context>
    <name>maeul::editor::SwitchView</name>
    <message>
        <source>Save file</source>
        <translation>세이브 파일</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Choose a save, or drop one here</source>
        <translation>세이브를 선택하거나 여기에 끌어다 놓으세요</translation>
    </message>
    <message>
        <source>Open a save</source>
        <translation>세이브 열기</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>The pack has no sample saves. Open a save, or drop one here.</source>
        <translation>팩에 샘플 세이브가 없습니다. 세이브를 열거나 여기에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Switching…</source>
        <translation>전환 중…</translation>
    </message>
    <message>
        <source>The save was refused.</source>
        <translation>세이브가 거부되었습니다.</translation>
    </message>
    <message>
        <source>Recruits&apos; names change</source>
        <translation>영입한 주민의 이름이 바뀜</translation>
    </message>
    <message>
        <source>A recruit&apos;s name stays</source>
        <translation>이름이 바뀌지 않는 주민 있음</translation>
    </message>
    <message>
        <source>Saved names stay</source>
        <translation>저장된 이름 유지됨</translation>
    </message>
    <message>
        <source>A saved name changes</source>
        <translation>저장된 이름이 바뀜</translation>
    </message>
    <message>
        <source>The save is unchanged</source>
        <translation>세이브 그대로임</translation>
    </message>
    <message>
        <source>The save changes</source>
        <translation>세이브가 바뀜</translation>
    </message>
    <message>
        <source>Nothing is left over</source>
        <translation>이전 언어가 남지 않음</translation>
    </message>
    <message>
        <source>Texts are left over</source>
        <translation>이전 언어의 텍스트가 남음</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
</context>
<context>
    <name>maeul::editor::TableActions</name>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Add key…</source>
        <translation>키 추가…</translation>
    </message>
    <message>
        <source>Add language…</source>
        <translation>언어 추가…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>복제…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 변경…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Find references</source>
        <translation>참조 찾기</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy with ids and headers</source>
        <translation>ID와 머리글 포함 복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::TablesPage</name>
    <message>
        <source>This pack has no %1.</source>
        <translation>이 팩에 없는 파일입니다: %1</translation>
    </message>
    <message>
        <source>%1 cannot be read. The problems say why.</source>
        <translation>%1 파일을 읽을 수 없습니다. 원인은 문제 목록에 있습니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <translation>%1개 표시</translation>
    </message>
    <message>
        <source>%1 cells: type to set them all. Numbers take *1.1, +=5 and -=5.</source>
        <translation>셀 %1개: 입력하면 모두 바뀝니다. 숫자에는 *1.1, +=5, -=5도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Type to edit, or select many cells to set them at once. Numbers take *1.1, +=5 and -=5.</source>
        <translation>바로 입력하여 편집하거나, 여러 셀을 선택해 한꺼번에 바꿉니다. 숫자에는 *1.1, +=5, -=5도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Search every column</source>
        <translation>모든 열에서 검색</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>만들기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::TextPreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>No text matches the filters. Esc clears them.</source>
        <translation>일치하는 텍스트가 없습니다. Esc를 누르면 필터가 해제됩니다.</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>면제…</translation>
    </message>
    <message>
        <source>Turn this check off for this text</source>
        <translation>이 텍스트에서 이 검사 끄기</translation>
    </message>
    <message>
        <source>Players are shown the text from %1.</source>
        <translation>플레이어에게는 %1 텍스트가 표시됩니다.</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>길이: %1</translation>
    </message>
</context>
<context>
    <name>maeul::editor::TextsModel</name>
    <message>
        <source>missing</source>
        <translation>누락</translation>
    </message>
    <message>
        <source>%1, the source</source>
        <translation>%1, 원문</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>총 %1개</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, %n stale</source>
        <translation>
            <numerusform>%1 / %2, 원문 바뀜 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::TextsView</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Which texts</source>
        <translation>표시할 텍스트</translation>
    </message>
    <message>
        <source>Add language…</source>
        <translation>언어 추가…</translation>
    </message>
    <message>
        <source>Start a new language</source>
        <translation>새 언어 시작</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Write a language for its translator</source>
        <translation>번역가에게 보낼 파일 쓰기</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Take a translator&apos;s file back</source>
        <translation>번역가가 보낸 파일 가져오기</translation>
    </message>
    <message>
        <source>In any language</source>
        <translation>모든 언어</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>All texts</source>
        <translation>모든 텍스트</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>누락</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>원문 바뀜</translation>
    </message>
    <message>
        <source>Any problem</source>
        <translation>문제 있음</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Search keys and texts</source>
        <translation>키와 텍스트 검색</translation>
    </message>
</context>
<context>
    <name>maeul::editor::TurnBar</name>
    <message>
        <source>End the day</source>
        <translation>하루 끝내기</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Where the party goes</source>
        <translation>파티가 가는 곳</translation>
    </message>
    <message>
        <source>How the fight ends</source>
        <translation>전투 결과</translation>
    </message>
    <message>
        <source>Whom to recruit</source>
        <translation>영입할 후보</translation>
    </message>
    <message>
        <source>The player says</source>
        <translation>플레이어의 말</translation>
    </message>
    <message>
        <source>More, such as &quot;rest&quot;: &quot;long&quot;</source>
        <translation>그 밖에, 예: &quot;rest&quot;: &quot;long&quot;</translation>
    </message>
    <message>
        <source>The reply, with tags: [story: event=&quot;id&quot;]</source>
        <translation>응답과 태그: [story: event=&quot;id&quot;]</translation>
    </message>
    <message>
        <source>Not yet fought</source>
        <translation>전투 전</translation>
    </message>
    <message>
        <source>Fight it out</source>
        <translation>실제로 싸우기</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>도주</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>다음 턴</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>영입</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>응답</translation>
    </message>
    <message>
        <source>As the Game Master</source>
        <translation>게임 마스터로서 응답합니다</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>리플레이 저장…</translation>
    </message>
    <message>
        <source>Stay where they are</source>
        <translation>그 자리에 머무르기</translation>
    </message>
    <message>
        <source>Save the play-test as a replay</source>
        <translation>플레이 테스트를 리플레이로 저장</translation>
    </message>
</context>
<context>
    <name>maeul::editor::VillagePage</name>
    <message>
        <source>The pack has errors, or no economy. The problems say more.</source>
        <translation>팩에 오류가 있거나 경제가 없습니다. 문제 목록을 보세요.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>계절</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>날씨</translation>
    </message>
    <message>
        <source>The date&apos;s weather</source>
        <translation>그날의 날씨</translation>
    </message>
</context>
<context>
    <name>maeul::editor::VillagePanel</name>
    <message>
        <source>Recruit</source>
        <translation>영입</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>보관함</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>인장</translation>
    </message>
    <message>
        <source>How many to sell</source>
        <translation>판매 수량</translation>
    </message>
    <message>
        <source>Sell all</source>
        <translation>모두 판매</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>판매</translation>
    </message>
    <message>
        <source>Sell all of this item (Enter)</source>
        <translation>이 아이템 모두 판매 (Enter)</translation>
    </message>
    <message>
        <source>Buy a seal · %1</source>
        <translation>인장 구매 · %1</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>모든 직업</translation>
    </message>
    <message>
        <source>%1 each, %2 gold in all</source>
        <translation>개당 %1, 총 %2골드</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>직업</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Everyone has been recruited.</source>
        <translation>모든 후보를 영입했습니다.</translation>
    </message>
    <message>
        <source>What is collected from villagers comes here.</source>
        <translation>주민에게서 받은 물건이 여기에 모입니다.</translation>
    </message>
    <message>
        <source>Finished projects</source>
        <translation>완료한 프로젝트</translation>
    </message>
    <message>
        <source>No project is finished yet.</source>
        <translation>아직 완료한 프로젝트가 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::VillagerCards</name>
    <message>
        <source>Villagers</source>
        <translation>주민</translation>
    </message>
    <message>
        <source>Nobody lives here yet.
Recruit someone, or take the rich start to try every role at once.</source>
        <translation>아직 주민이 없습니다.
후보를 영입하거나, ‘부자 시작’으로 모든 직업을 시험해 보세요.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::VillagerDetail</name>
    <message>
        <source>Work</source>
        <translation>일</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>장비</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>음식</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>받기</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>떠나보내기</translation>
    </message>
    <message>
        <source>Level up · %1</source>
        <translation>레벨 업 · %1</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>레벨 업</translation>
    </message>
    <message>
        <source>The chosen villager is shown here, at work.</source>
        <translation>선택한 주민이 일하는 모습이 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::WaiveDialog</name>
    <message>
        <source>Waive %1</source>
        <translation>%1 검사 면제</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>면제</translation>
    </message>
    <message>
        <source>In every language, and not only in %1</source>
        <translation>%1뿐 아니라 모든 언어에 적용</translation>
    </message>
    <message>
        <source>Why the text is right as it is</source>
        <translation>텍스트가 지금 그대로 옳은 이유</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
</context>
<context>
    <name>maeul::editor::WalkView</name>
    <message>
        <source>Walk cycle</source>
        <translation>걷기 동작</translation>
    </message>
    <message>
        <source>Their sheet has no walk.</source>
        <translation>시트에 걷기 동작이 없습니다.</translation>
    </message>
</context>
<context>
    <name>maeul::editor::WorkPanel</name>
    <message>
        <source>Send there</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>Open the mine</source>
        <translation>광산 열기</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>철수</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>방어</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>제작</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>건설</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Stop the boss&apos;s heavy blow (Ctrl+G)</source>
        <translation>우두머리의 강타 막기 (Ctrl+G)</translation>
    </message>
    <message>
        <source>No orders. “%1” leads to the recipes.</source>
        <translation>주문이 없습니다. “%1” 버튼을 누르면 제작법이 나옵니다.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>일</translation>
    </message>
    <message>
        <source>How many to craft</source>
        <translation>제작 수량</translation>
    </message>
    <message>
        <source>Show the recipes, or the orders</source>
        <translation>제작법 또는 주문 보기</translation>
    </message>
</context>
<context>
    <name>maeul::editor::Workspace</name>
    <message>
        <source>%1 was changed on disk since, and stays so.</source>
        <translation>%1 값은 그 뒤 디스크에서 바뀌어 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The installed pack is read-only. File › New Pack… makes a copy to edit.</source>
        <translation>설치된 팩은 읽기 전용입니다. 파일 › 새 팩… 메뉴로 편집할 사본을 만드세요.</translation>
    </message>
</context>
</TS>
