package western

// SeatNews is [News] of whoever has a seat in a game, before they have a part. Its JSON keys are stored.
type SeatNews struct {
	Kind NewsKind `json:"kind"`
	Seat int      `json:"seat"`
}
