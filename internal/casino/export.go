package casino

import (
	"context"
	"errors"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// An Export is everything stored about a person, but for secrets not yet revealed.
type Export struct {
	User       UserID         `json:"user_id"`
	Pronouns   string         `json:"pronouns"`
	Castable   bool           `json:"castable"`
	BreakUntil time.Time      `json:"break_until,omitzero"`
	Servers    []exportServer `json:"servers"`
	// Keepsakes are the stored casts and the like that name the person.
	Keepsakes []string `json:"keepsakes,omitempty"`
}

type exportServer struct {
	Guild       GuildID          `json:"server_id"` // empty for direct messages
	Name        string           `json:"name"`
	Target      int              `json:"target"`
	NextSeal    string           `json:"next_seal"`
	LastDaily   time.Time        `json:"last_daily,omitzero"`
	DailyStreak int              `json:"daily_streak"`
	Records     bank.Records     `json:"records"`
	Bankrolls   []exportBankroll `json:"bankrolls"`
	Rounds      []exportRound    `json:"rounds"`
	Changes     []exportChange   `json:"house_changes,omitempty"`
}

type exportBankroll struct {
	Season   int           `json:"season"` // 0 for classic rules
	Balance  int64         `json:"balance"`
	Bets     int64         `json:"bets"`
	Winnings int64         `json:"winnings"`
	Expected float64       `json:"expected_winnings"`
	Ledger   []exportEntry `json:"ledger"`
}

type exportEntry struct {
	At      time.Time `json:"at"`
	Kind    bank.Kind `json:"kind"`
	Amount  int64     `json:"amount"`
	Balance int64     `json:"balance"`
	Round   RoundID   `json:"round,omitempty"`
	Other   string    `json:"other,omitempty"`
}

type exportRound struct {
	Round  RoundID     `json:"round"`
	At     time.Time   `json:"at"`
	Game   string      `json:"game"`
	Status bank.Status `json:"status"`
	Stake  int64       `json:"stake"`
	Payout int64       `json:"payout"`
	Result string      `json:"result,omitempty"`
	Seal   string      `json:"seal"`
	Secret string      `json:"secret,omitempty"`
	Nonce  string      `json:"nonce"`
}

type exportChange struct {
	At      time.Time `json:"at"`
	By      string    `json:"by"`
	What    string    `json:"what"`
	Subject string    `json:"subject,omitempty"`
}

// Export gathers a person's data from every server.
func (c *Casino) Export(ctx context.Context, user UserID) (Export, error) {
	return view(ctx, c, func(tx *bank.Tx) (Export, error) {
		p, err := tx.Player(user)
		if err != nil {
			return Export{}, err
		}
		out := Export{User: user, Pronouns: profileOf(p).Pronouns, Castable: p.Castable, Servers: []exportServer{}}
		if p.BreakUntil != 0 {
			out.BreakUntil = p.BreakUntil.Time()
		}
		members, err := tx.Members(p.ID)
		if err != nil {
			return out, err
		}
		for _, m := range members {
			server, err := exportMember(tx, m)
			if err != nil {
				return out, err
			}
			out.Servers = append(out.Servers, server)
		}
		notes, err := tx.NotesNaming(user)
		for _, note := range notes {
			out.Keepsakes = append(out.Keepsakes, string(note))
		}
		return out, err
	})
}

func exportMember(tx *bank.Tx, m bank.Member) (s exportServer, err error) {
	s = exportServer{Guild: m.Guild, Name: m.Name, Target: m.Target, NextSeal: sealOf(m), DailyStreak: m.DailyStreak}
	if m.DailyDay != 0 {
		s.LastDaily = bank.Millis(m.DailyDay * day.Milliseconds()).Time()
	}
	if s.Records, err = tx.Records(m.ID); err != nil {
		return s, err
	}
	if s.Bankrolls, err = exportBankrolls(tx, m.ID); err != nil {
		return s, err
	}
	if s.Rounds, err = exportRounds(tx, m.ID); err != nil {
		return s, err
	}
	changes, err := tx.ChangesInvolving(m)
	for _, c := range changes {
		s.Changes = append(s.Changes, exportChange{c.At.Time(), c.By, c.What, c.Subject})
	}
	return s, err
}

func exportBankrolls(tx *bank.Tx, member bank.MemberID) ([]exportBankroll, error) {
	accounts, err := tx.Accounts(member)
	if err != nil {
		return nil, err
	}
	out := []exportBankroll{}
	for _, a := range accounts {
		entries, err := tx.Ledger(a.ID)
		if err != nil {
			return nil, err
		}
		b := exportBankroll{a.Season, a.Balance, a.Bets, a.Winnings, a.Expected, []exportEntry{}}
		for _, e := range entries {
			b.Ledger = append(b.Ledger, exportEntry{e.At.Time(), e.Kind, e.Amount, e.Balance, e.Round, e.OtherName})
		}
		out = append(out, b)
	}
	return out, nil
}

func exportRounds(tx *bank.Tx, member bank.MemberID) ([]exportRound, error) {
	rounds, err := tx.RoundsOf(member)
	if err != nil {
		return nil, err
	}
	out := []exportRound{}
	for _, r := range rounds {
		// Free games, and tables that the player hosted or left, have no stake of theirs.
		stake, result, err := describeStake(tx, r, member)
		if err != nil && !errors.Is(err, bank.ErrNotFound) {
			return nil, err
		}
		out = append(out, exportRound{
			r.ID, r.OpenedAt.Time(), r.Game, r.Status, stake.Amount, stake.Payout, result, r.Seal, receiptOf(r).Secret, r.Nonce,
		})
	}
	return out, nil
}
