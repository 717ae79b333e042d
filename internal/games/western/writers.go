package western

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// Writers is the game in which the players write a film's lines, and anyone in the channel votes on them.
var Writers = &match.Game[writers]{
	About: match.About{
		Name: writersStyle, Title: "Writers' room", Command: "/western style:writers", Closable: true,
		Seats: match.Seats{Min: western.MinWriters, Max: western.MaxWriters, WalkIns: 75},
		Rules: []string{
			"You star in a short western, and write two of its missing lines.",
			fmt.Sprintf("Anyone here votes on them, unsigned. A vote is a point, and the best line gets %d more and goes into the film.", western.WinPoints),
		},
	},
	Start:   startWriters,
	Move:    writers.move,
	Timeout: match.Infallible(writers.next),
	Status:  writers.status,
	View:    writers.view,
	Proof:   writers.proof,
}

// writersStyle is the game's value of /western's style, and its stored name.
const writersStyle = "writers"

// With five votes, these make five minutes at the most.
const (
	writingTime = 2 * time.Minute
	votingTime  = 35 * time.Second
)

// A writers is the state of a writers' game. Its JSON keys are stored.
type writers struct {
	western.Room
	// Seats counts the writers and those who have walked in to vote.
	Seats int `json:"seats"`
	// Regulars are the seats of any of the house's players, who may be cast but neither write nor vote.
	Regulars []int          `json:"regulars,omitempty"`
	Roles    []western.Role `json:"roles,omitempty"`
	News     []western.News `json:"news,omitempty"`

	// written are the players' lines, once they have been read.
	written []writtenLine
}

// writersOptions are what a writers' game that follows another is opened with. Their JSON keys are stored.
type writersOptions struct {
	Cast []int              `json:"cast"`
	News []western.SeatNews `json:"news,omitempty"`
}

// WritersSequel is a writers' game that follows another. Every seat writes. Some are cast, the first as the hero, with news of them.
func WritersSequel(cast []int, news []western.SeatNews) (match.Playable, string) {
	options, _ := json.Marshal(writersOptions{cast, news}) // numbers and strings cannot fail
	return Writers, string(options)
}

func startWriters(setup match.Setup, luck casino.Source) (writers, error) {
	room, err := western.NewRoom(setup.Seats, luck.IntN)
	if err != nil {
		return writers{}, err
	}
	w := writers{Room: room, Seats: setup.Seats, Regulars: setup.Regulars}
	var o writersOptions
	if setup.Options == "" {
		o.Cast = western.Permutation(setup.Seats, luck.IntN)
	} else {
		err = json.Unmarshal([]byte(setup.Options), &o)
	}
	w.Roles, w.News = western.CastInOrder(o.Cast, o.News)
	return w, err
}

func (w writers) Admit() (writers, error) {
	w.Seats++
	return w, nil
}

func (w writers) awaited() []int {
	return slices.DeleteFunc(w.Awaited(w.Seats), func(seat int) bool { return slices.Contains(w.Regulars, seat) })
}

func (w writers) status() match.Status {
	switch {
	case w.Over():
		return match.Status{Step: w.Step, Over: true, Ranks: ranksOf(w.Scores())}
	case w.Writing():
		return match.Status{Step: w.Step, Waiting: w.awaited(), Timer: writingTime}
	}
	return match.Status{Step: w.Step, Waiting: w.awaited(), Timer: votingTime, Secret: true}
}

// ranksOf gives each score its place. Nobody is first with no points.
func ranksOf(scores []int) []int {
	ranks := match.Ranks(scores)
	for seat, score := range scores {
		if score == 0 {
			ranks[seat] = max(ranks[seat], 2)
		}
	}
	return ranks
}

// A move is one of these words and its numbers. None holds a player's text, since the log is kept for good.
const (
	wroteMove  = "wrote"  // the gaps
	voteMove   = "vote"   // the entry
	strikeMove = "strike" // the contest and the entry
	censorMove = "censor"
)

func moveOf(word string, numbers ...int) string {
	for _, n := range numbers {
		word += " " + strconv.Itoa(n)
	}
	return word
}

var errNoSuchLine = bot.Refuse("There is no such line just now. Use the buttons that the film shows.")

func (w writers) move(seat int, move string) (writers, error) {
	room, err := w.roomAfter(seat, move)
	switch {
	case errors.Is(err, western.ErrOwnLine):
		return w, bot.Refuse("That one is yours, and this is an honest town. Vote for another.")
	case err != nil:
		return w, errNoSuchLine
	}
	w.Room = room
	if seat != match.NoSeat && len(w.awaited()) == 0 {
		return w.next(), nil
	}
	return w, nil
}

func (w writers) roomAfter(seat int, move string) (room western.Room, err error) {
	word, rest, _ := strings.Cut(move, " ")
	var numbers []int
	for field := range strings.FieldsSeq(rest) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return w.Room, err
		}
		numbers = append(numbers, n)
	}
	byPlayer := seat != match.NoSeat
	switch {
	case word == wroteMove && byPlayer && len(numbers) > 0:
		room = w.Room
		for i := 0; i < len(numbers) && err == nil; i++ {
			room, err = room.Write(seat, numbers[i])
		}
		return room, err
	case word == voteMove && byPlayer && len(numbers) == 1:
		return w.Vote(seat, numbers[0])
	case word == strikeMove && !byPlayer && len(numbers) == 2:
		return w.Strike(numbers[0], numbers[1])
	case word == censorMove && !byPlayer:
		return w.GiveToHouse(), nil
	}
	return w.Room, western.ErrNoLine
}

func (w writers) next() writers {
	w.Room = w.Next()
	return w
}

// Censor gives the gap to the house, if its ballot has any player's line.
func (w writers) Censor() (move string, ok bool) {
	open, _ := w.Open()
	return censorMove, slices.ContainsFunc(open.Entries, func(e western.Entry) bool { return e.Seat != western.House && !e.Struck })
}

func (w writers) Describe(_ match.Table, seat int) string {
	if seat >= w.Writers {
		return "in the audience"
	}
	return chat.Counted(w.Scores()[seat], "point")
}

// proof lists the parts and the gaps that chance dealt.
func (w writers) proof() (lines []string) {
	for _, r := range w.Roles {
		lines = append(lines, fmt.Sprintf("Seat %d plays the %s", r.Seat+1, r.Part))
	}
	var gaps []string
	for _, c := range w.Contests {
		gaps = append(gaps, strconv.Itoa(c.Gap+1))
	}
	return append(lines, fmt.Sprintf("Of the film's %d gaps, the players write %s", western.Gaps, english.WordSeries(gaps, "and")))
}
