package poker

type HoldJSON = pokerHoldJSON

const RankedHands = rankedHands
