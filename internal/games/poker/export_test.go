package poker

const RankedHands = rankedHands
