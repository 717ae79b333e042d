package western

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

// Live is a film in acts, on which anyone in the channel may vote.
var Live = &match.Game[live]{
	About: match.About{
		Name: "western", Title: "Live western", Command: "/western style:live", Seats: match.Seats{Min: 1, Max: 25, WalkIns: 75},
		Rules: []string{"The film comes in acts, and Next moves it on.", "At two turning points, everyone votes on what happens."},
	},
	Start:   startLive,
	Move:    live.move,
	Timeout: live.next,
	Status:  func(l live) match.Status { return match.Status{Step: l.Act, Timer: actTime, Over: l.Over} },
	View:    live.view,
	Proof:   func(l live) []string { return []string{"Seed " + strconv.FormatUint(l.Story.Seed, 10)} },
}

func (l live) Admit() (live, error) {
	l.Seats++
	return l, nil
}

func (live) Describe(match.Table, int) string { return "in the audience" }

// LiveSequel is a live film that follows another game, starring some of its own seats, with news of them.
func LiveSequel(cast []int, news []western.SeatNews) (match.Playable, string) {
	options, _ := json.Marshal(liveOptions{Seats: cast, News: news}) // numbers and strings cannot fail
	return Live, string(options)
}

// actTime is how long an act, with any vote, stays up if nobody presses Next.
const actTime = 45 * time.Second

// A live is the state of a live film. Its JSON keys are stored.
type live struct {
	western.Screening
	Seats int `json:"seats"`
	// MovedOnBy is the seat whose Next began this act. The timer counts as the host.
	MovedOnBy int `json:"moved_on_by,omitempty"`
	// Booked is set for a film that /western asked for. Any other is cast from the seats.
	Booked *booked `json:"booked,omitempty"`

	// bookedCast is the cast of a booked film, once it has been read. Anyone who has left is missing.
	bookedCast []western.Actor
}

// A booked film has its cast in the note under Key, if it has one.
type booked struct {
	Key string `json:"key,omitempty"`
	booking
}

// liveOptions are what a live film is opened with.
type liveOptions struct {
	Booked *booked `json:"booked,omitempty"`
	// Seats are those who are cast, if the film was not booked. Any past the eighth are left out.
	Seats []int `json:"seats,omitempty"`
	// News is told of those who are cast.
	News []western.SeatNews `json:"news,omitempty"`
	// NameLength is the room that acts leave for a name. A longer one is cut short.
	NameLength int `json:"name_length,omitempty"`
}

func startLive(setup match.Setup, luck casino.Source) (live, error) {
	const usualName = 20
	o := liveOptions{NameLength: usualName}
	if err := json.Unmarshal([]byte(cmp.Or(setup.Options, "{}")), &o); err != nil {
		return live{}, err
	}
	story, roles := o.story(luck)
	screening, err := western.NewScreening(story, roles, max(o.NameLength, len(stranger)))
	return live{Screening: screening, Seats: setup.Seats, Booked: o.Booked}, err
}

// story returns the booked story, or draws one and a part for each seat.
func (o liveOptions) story(luck casino.Source) (story western.Story, roles []western.Role) {
	if o.Booked != nil {
		for _, part := range o.Booked.Parts {
			roles = append(roles, western.Role{Part: part, Seat: -1})
		}
		return o.Booked.Story, roles
	}
	for range 4 {
		story.Seed = story.Seed<<8 | uint64(luck.IntN(256))
	}
	parts := western.Parts()
	parts = parts[:min(len(parts), len(o.Seats))]
	for _, seat := range o.Seats[:len(parts)] {
		i := luck.IntN(len(parts))
		roles = append(roles, western.Role{Part: parts[i], Seat: seat})
		parts = slices.Delete(parts, i, i+1)
	}
	for _, n := range o.News {
		if i := slices.IndexFunc(roles, func(r western.Role) bool { return r.Seat == n.Seat }); i >= 0 {
			story.News = append(story.News, western.News{Kind: n.Kind, Who: roles[i].Part})
		}
	}
	return story, roles
}

const nextMove = "next"

// move is nextMove, or the number of a choice followed by the indexes of any roles that the voter has.
func (l live) move(seat int, move string) (_ live, err error) {
	if move == nextMove {
		if l.Open > 0 && seat != 0 && len(l.Votes) < l.Seats {
			return l, bot.Refuse("The vote is still open. It closes when time is up, or on Next from the host or once everyone has voted.")
		}
		if l.Open > 0 && len(l.Votes) == 0 && l.MovedOnBy != seat { // this press was probably meant for the act before
			return l, bot.Refuse("A vote has just opened, and nobody has voted yet. Pick a choice first.")
		}
		l, err = l.next()
		l.MovedOnBy = seat
		return l, err
	}
	number, roles, _ := strings.Cut(move, " ")
	l.Roles = slices.Clone(l.Roles)
	for i := range l.Roles {
		if slices.Contains(strings.Fields(roles), strconv.Itoa(i)) {
			l.Roles[i].Seat = seat
		}
	}
	choice, _ := strconv.Atoi(number)
	switch l.Screening, err = l.Vote(seat, choice-1); {
	case errors.Is(err, western.ErrVoted):
		return l, bot.Refuse("You have voted already, and this is an honest town. One vote each.")
	case err != nil:
		return l, bot.Refuse("There is no such choice just now. Use the buttons that the film shows.")
	}
	return l, nil
}

func (l live) next() (_ live, err error) {
	l.Screening, err = l.Next()
	l.MovedOnBy = 0
	return l, err
}

func (l live) votes() (total int) {
	for _, n := range slices.Concat(l.Counts...) {
		total += n
	}
	return total
}

// Finish tells the town how its film came out, unless one of the cast has since left or the town is a new one.
func (l live) Finish(tx *casino.Tx) error {
	if l.Booked == nil || l.Booked.Number == 0 {
		return nil
	}
	saved, err := readBill(tx.NoteText(billNote + l.Booked.Key))
	if errors.Is(err, errCastGone) {
		return nil
	} else if err != nil {
		return err
	}
	cast := make([]western.Actor, len(saved.Cast))
	for i, m := range saved.Cast {
		if cast[i].Name = m.Name; m.User != "" {
			if p, err := tx.Profile(m.User); err != nil || !p.Castable {
				return err
			}
		}
	}
	return tx.ChangeSharedNote(townNote(tx.Round.Guild), changingTown(func(town *storedTown) error {
		if film, err := l.Film(cast); err == nil && town.Name() == l.Story.Regulars["town"] {
			town.Remember(film, idsByPart(l.Booked.withParts(cast), townIDs(saved.Cast)))
			town.enter(film, l.votes(), league.ThisWeek(tx))
		}
		return nil
	}))
}
