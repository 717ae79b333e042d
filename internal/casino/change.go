package casino

import (
	"encoding/json"

	"github.com/saloon/saloon/internal/bank"
)

// A Change is one entry in a server's record of what its managers did.
type Change struct {
	bank.Change
	Did Facts
}

// Facts say what a manager did: one of these things. The JSON keys are stored.
type Facts struct {
	League *bool   `json:"league,omitempty"`
	Limits *Limits `json:"limits,omitempty"`
	// Granted is what the change's subject was given.
	Granted int64 `json:"granted,omitempty"`
	// EndedSeason was won by the change's subject, if it has one.
	EndedSeason int  `json:"ended_season,omitempty"`
	Tie         bool `json:"tie,omitempty"`
	// Channel is where recaps are to go, or empty if they are to stop.
	Channel *string `json:"channel,omitempty"`
	Term    *string `json:"term,omitempty"`
	Zone    string  `json:"zone,omitempty"`
	Relaxed *bool   `json:"relaxed,omitempty"`
	// Struck says that the change's subject was taken off the boards.
	Struck bool `json:"struck,omitempty"`
}

func (tx *Tx) recordChange(facts Facts, subject MemberID) error {
	return tx.RecordChangeBy(tx.Me.ID, facts, subject)
}

// RecordChangeBy adds to the server's record of what its managers did. The subject, unless zero, is the member concerned.
func (tx *Tx) RecordChangeBy(by MemberID, facts Facts, subject MemberID) error {
	data, err := json.Marshal(facts)
	tx.bank.RecordChange(tx.House.Guild, by, string(data), subject)
	return err
}

func decodeChanges(stored []bank.Change, err error) ([]Change, error) {
	changes := make([]Change, len(stored))
	for i, c := range stored {
		changes[i].Change = c
		if err == nil && c.Facts != "" {
			err = json.Unmarshal([]byte(c.Facts), &changes[i].Did)
		}
	}
	return changes, err
}
