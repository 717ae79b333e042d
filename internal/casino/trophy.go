package casino

// A Trophy marks a feat, and stays with a player in a server for good. The games declare them.
type Trophy struct {
	// Name is stored.
	Name string
	// Title is what players call it, and Deed what they did: "drew a royal flush".
	Title, Deed string
	// Alias is what its holder is known as, if they hold none with a larger Bounty.
	Alias string
	// Bounty is what it adds to the price on its holder's poster. That is for show, and is not chips.
	Bounty int64
	// Proven, if set, reports whether a player's other records bear the feat out.
	Proven func(Records) bool
}

// Record returns the name of the record that marks the trophy's holders.
func (t Trophy) Record() string { return "trophy:" + t.Name }

// HeldBy reports whether the player with these records has the trophy.
func (t Trophy) HeldBy(records Records) bool {
	return records[t.Record()] > 0 || t.Proven != nil && t.Proven(records)
}

// AtLeast is the [Trophy.Proven] of a feat that is to bring a record to some value.
func AtLeast(record string, value int64) func(Records) bool {
	return func(records Records) bool { return records[record] >= value }
}
