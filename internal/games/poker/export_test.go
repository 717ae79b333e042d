package poker

type HoldJSON = pokerHoldJSON
