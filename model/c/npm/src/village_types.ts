// The village's day, as docs/village.md gives it.

export type Season = "spring" | "summer" | "autumn" | "winter";
export type Weather = "clear" | "cloudy" | "rain" | "snow";

export type VillageCommand =
    | { do: "resume" | "pause" | "endDay" | "ownClock" | "saved" }
    | { do: "setTime" | "setDayStart" | "setDayEnd"; minute: number }
    | { do: "setDay"; day: number }
    | { do: "atDayEnd"; then: "nextDay" | "sameDate" | "wait" }
    | { do: "setWeather"; weather?: Weather }
    | { do: "followWall"; utcOffset: number }
    | { do: "savePolicy"; policy: "live" | "mornings" }
    | {
          do: "putPlace";
          place: string;
          name?: string;
          x?: number;
          y?: number;
          radius?: number;
          parent?: string;
          plot?: string;
          indoors?: boolean;
          chatter?: boolean;
      }
    | { do: "removePlot"; plot: string }
    | {
          do: "putResident";
          resident: string;
          name?: string;
          look?: string;
          home?: string;
          schedule?: [minute: number, place: string][];
          rain?: string;
      }
    | { do: "removeResident"; resident: string }
    | { do: "send"; villager: string; place: string }
    | { do: "say"; villager: string; text: string }
    | { do: "visit"; place?: string }
    | { do: "greet" | "talk" | "fulfil"; villager: string }
    | { do: "gift"; villager: string; item: string }
    | { do: "deed"; deed: string; villager: string; place?: string };

export interface Whereabouts {
    id: string;
    characterId: string;
    /** Where they are, or are going. */
    place: string;
    x: number;
    y: number;
    isWalking: boolean;
    isIndoors: boolean;
}

export interface Walker extends Whereabouts {
    /** The row of a walk: up, left, down or right, from 0. */
    facing: number;
}

export interface Day {
    day: number;
    minute: number;
    timeOfDay: "morning" | "afternoon" | "evening" | "night";
    season: Season;
    seasonName: string;
    weather: Weather;
    weatherName: string;
    isRunning: boolean;
    leavingLosesProgress: boolean;
    places: {
        id: string;
        name: string;
        x: number;
        y: number;
        parent: string | null;
        plot: string | null;
        indoors: boolean;
    }[];
    people: (Whereabouts & { name: string })[];
}

export interface Memory {
    id: string;
    name: string;
    affinity: number;
    news: {
        deed: string;
        deedName: string;
        about: string;
        aboutName: string;
        daysAgo: number;
        isSeen: boolean;
        fromName: string | null;
    }[];
    lastTalk: { day: number; minute: number; text: string } | null;
    gifts: { item: string; name: string; day: number }[];
    request: { item: string; name: string; count: number } | null;
    /** Text keys. */
    said: string[];
    saidToday: string[];
}
