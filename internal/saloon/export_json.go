package saloon

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"time"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// The parts of an export. Each object's lists of unbounded length follow its other keys.
type (
	exportPerson struct {
		User       casino.UserID `json:"user_id"`
		Pronouns   string        `json:"pronouns"`
		Castable   bool          `json:"castable"`
		BreakUntil time.Time     `json:"break_until,omitzero"`
		Forgotten  time.Time     `json:"forgotten_at,omitzero"`
		// Notes are the stored casts and the like that name the person.
		Notes []string `json:"keepsakes,omitempty"`
	}
	exportServer struct {
		Guild       casino.GuildID `json:"server_id"` // empty for direct messages
		Name        string         `json:"name"`
		Username    string         `json:"username,omitempty"`
		Target      int            `json:"target"`
		NextSeal    string         `json:"next_seal"`
		Phrase      casino.Phrase  `json:"seed,omitzero"`
		LastDaily   time.Time      `json:"last_daily,omitzero"`
		DailyStreak int            `json:"daily_streak"`
		Records     casino.Records `json:"records"`
		Changes     []exportChange `json:"house_changes,omitempty"`
		// Waiting holds, by round, the move that waits for dawn.
		Waiting map[casino.RoundID]string `json:"waiting_moves,omitempty"`
	}
	exportBankroll struct {
		Season      int     `json:"season"` // 0 for classic rules
		Balance     int64   `json:"balance"`
		Bets        int64   `json:"bets"`
		Winnings    int64   `json:"winnings"`
		Expected    float64 `json:"expected_winnings"`
		Own         int64   `json:"own_chips,omitempty"`
		OwnWinnings int64   `json:"own_winnings,omitempty"`
		Unranked    bool    `json:"unranked,omitempty"`
	}
	exportEntry struct {
		At      time.Time      `json:"at"`
		Kind    casino.Kind    `json:"kind"`
		Amount  int64          `json:"amount"`
		Balance int64          `json:"balance"`
		Round   casino.RoundID `json:"round,omitempty"`
		Other   string         `json:"other,omitempty"`
	}
	exportRound struct {
		Round  casino.RoundID `json:"round"`
		At     time.Time      `json:"at"`
		Game   string         `json:"game"`
		Status string         `json:"status"`
		Stake  int64          `json:"stake"`
		Payout int64          `json:"payout"`
		Result string         `json:"result,omitempty"`
		Seal   string         `json:"seal"`
		Secret string         `json:"secret,omitempty"`
		Nonce  string         `json:"nonce"`
	}
	exportChange struct {
		At      time.Time `json:"at"`
		By      string    `json:"by"`
		What    string    `json:"what"`
		Subject string    `json:"subject,omitempty"`
	}
)

// writeExport writes everything stored about a person, but for secrets not yet revealed, a page of rows at a time.
func (s *Saloon) writeExport(ctx context.Context, to io.Writer, user casino.UserID) error {
	stored, err := s.casino.Stored(ctx, user)
	if err != nil {
		return err
	}
	person := exportPerson{User: user, Pronouns: stored.Pronouns, Castable: stored.Castable, BreakUntil: stored.BreakUntil, Forgotten: stored.ForgottenAt}
	for _, note := range stored.Notes {
		person.Notes = append(person.Notes, string(note))
	}
	w := &jsonStream{out: bufio.NewWriter(to)}
	writeObject(w, person, func() {
		writeList(w, "servers", each(stored.Servers), func(server casino.StoredServer) { s.writeServer(ctx, w, server) })
	})
	return cmp.Or(w.err, w.out.Flush())
}

func (s *Saloon) writeServer(ctx context.Context, w *jsonStream, m casino.StoredServer) {
	server := exportServer{m.Guild, m.Name, m.Username, m.Target, casino.NextSeal(m.Member), casino.PhraseOf(m.Member), m.LastDaily, m.DailyStreak, m.Records, nil, map[casino.RoundID]string{}}
	for _, seat := range m.WalkIns {
		server.Waiting[seat.Round] = seat.Move
	}
	for _, family := range s.kit.Families {
		server.Target = cmp.Or(server.Target, family.DefaultTarget)
	}
	for _, c := range m.Changes {
		server.Changes = append(server.Changes, exportChange{c.At.Time(), c.By, s.changeText(c), c.Subject})
	}
	writeObject(w, server, func() {
		writeList(w, "bankrolls", each(m.Accounts), func(a casino.Account) {
			writeObject(w, exportBankroll{a.Season, a.Balance, a.Bets, a.Winnings, a.Expected, a.Own, a.OwnWinnings, a.Unranked}, func() {
				writeList(w, "ledger", s.casino.Ledger(ctx, a.ID), func(e casino.Entry) {
					writeObject(w, exportEntry{e.At.Time(), e.Kind, e.Amount, e.Balance, e.Round, e.OtherName}, nil)
				})
			})
		})
		writeList(w, "rounds", s.casino.RoundsOf(ctx, m.ID), func(r *casino.Round) {
			part, err := match.In(s.kit).Summarise(r, m.ID)
			w.err = cmp.Or(w.err, err)
			writeObject(w, exportRound{
				r.ID, r.OpenedAt.Time(), r.Game, string(r.Status), part.Stake, part.Payout, part.Detail, r.Seal, casino.ReceiptOf(r).Secret, r.Nonce,
			}, nil)
		})
	})
}

// A jsonStream writes indented JSON that is too large to hold. After its first error it writes nothing.
type jsonStream struct {
	out    *bufio.Writer
	indent string
	err    error
}

func (w *jsonStream) write(text string) {
	if w.err == nil {
		_, w.err = w.out.WriteString(text)
	}
}

// writeObject writes a struct's fields, and then any lists that more adds.
func writeObject[T any](w *jsonStream, fields T, more func()) {
	data, err := json.MarshalIndent(fields, w.indent, " ")
	w.err = cmp.Or(w.err, err)
	if w.err != nil {
		return
	}
	end := "\n" + w.indent + "}"
	w.write(string(data[:len(data)-len(end)]))
	if more != nil {
		more()
	}
	w.write(end)
}

func writeList[T any](w *jsonStream, key string, items iter.Seq2[T, error], writeItem func(T)) {
	outer, before, end := w.indent, "", "]"
	w.write(",\n" + outer + ` "` + key + `": [`)
	w.indent += "  "
	for item, err := range items {
		w.err = cmp.Or(w.err, err)
		if w.err != nil {
			break
		}
		w.write(before + "\n" + w.indent)
		writeItem(item)
		before, end = ",", "\n"+outer+" ]"
	}
	w.indent = outer
	w.write(end)
}

// each yields a slice as if reading it could fail.
func each[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}
