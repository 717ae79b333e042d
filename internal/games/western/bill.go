package western

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A bill is the films of one message. Its buttons carry the style, the seeds,
// and the key of a note that has whatever else there is.
type bill struct {
	key     string // empty if there is no note
	style   western.Style
	members []castMember
	cast    []western.Actor // the members, as they are today
	films   []booking
}

// A booking is all that one film needs beside its cast. Its JSON keys are stored.
type booking struct {
	Story western.Story `json:"story"`
	// Number is the film's in its town, or 0 if it stands alone.
	Number int `json:"number,omitempty"`
	// Parts are those that the town gave the cast, in order.
	Parts []western.Part `json:"parts,omitempty"`
}

// A savedBill is the note of a town's films. That of films which stand alone is only the cast.
type savedBill struct {
	Cast  []castMember `json:"cast,omitempty"`
	Films []booking    `json:"films"`
}

const billNote = "western-cast:"

// withParts returns the cast in the parts that they have in this film.
func (k booking) withParts(cast []western.Actor) []western.Actor {
	cast = slices.Clone(cast)
	for i, part := range k.Parts {
		cast[i].Part = part
	}
	return cast
}

func (b bill) write() (films []*western.Film, _ error) {
	for _, k := range b.films {
		film, err := k.Story.Write(k.withParts(b.cast), b.style)
		if err != nil {
			return nil, err
		}
		films = append(films, film)
	}
	return films, nil
}

func (b bill) usernames() usernames {
	names := usernames{}
	for _, m := range b.members {
		names[m.Name] = m.Username
	}
	return names
}

// save stores what the buttons cannot carry, until the caller or anyone in the cast is forgotten.
func (b *bill) save(tx *casino.Tx, r *bot.Request) (err error) {
	var text []byte
	switch {
	case b.films[0].Number > 0:
		text, err = json.Marshal(savedBill{b.members, b.films})
	case len(b.members) > 0 && b.key == "":
		text, err = json.Marshal(b.members)
	default:
		return nil
	}
	var people []casino.UserID
	if len(b.members) > 0 {
		people = append(people, casino.UserID(r.User.ID))
	}
	for _, m := range b.members {
		if m.User != "" {
			people = append(people, m.User)
		}
	}
	b.key = string(r.ID)
	tx.SaveNote(billNote+b.key, text, casino.NoteLife, people...)
	return err
}

var errCastGone = bot.Refuse("That cast has left town. Name a new one with `/western`.")

func (s slash) savedBill(ctx context.Context, key string) (savedBill, error) {
	if key == "" {
		return savedBill{}, nil
	}
	return readBill(s.Casino.Note(ctx, billNote+key))
}

func readBill(text string, err error) (saved savedBill, _ error) {
	switch {
	case err != nil:
	case text == "":
		err = errCastGone
	case strings.HasPrefix(text, "["):
		err = json.Unmarshal([]byte(text), &saved.Cast)
	default:
		err = json.Unmarshal([]byte(text), &saved)
	}
	return saved, err
}

// action returns what a button of the bill carries: key, style, page and seeds.
func (b bill) action(name string, page int) bot.Action {
	args := []string{b.key, string(b.style), chat.Arg(page)}
	for _, k := range b.films {
		args = append(args, strconv.FormatUint(k.Story.Seed, 10))
	}
	return bot.Do(name, args...)
}

// pressedBill reads back what action wrote, and asks the cast again: someone
// may have opted out or changed pronouns since.
func (s slash) pressedBill(ctx context.Context, r *bot.Request) (bill, error) {
	const firstSeed = 3
	b := bill{key: r.Arg(0), style: western.Style(r.Arg(1))}
	for i := firstSeed; i < firstSeed+mostFilms && chat.NumberArg(r, i) >= 0; i++ {
		b.films = append(b.films, booking{Story: western.Story{Seed: uint64(chat.NumberArg(r, i))}})
	}
	if len(b.films) == 0 || !slices.Contains(western.Styles(), b.style) {
		return b, bot.Refuse("That reel has been lost. `/western` writes a new film.")
	}
	saved, err := s.savedBill(ctx, b.key)
	if err != nil {
		return b, err
	}
	b.members = saved.Cast
	if saved.Films != nil {
		b.films = saved.Films
	}
	b.cast, err = s.actors(ctx, r, b.members)
	return b, err
}
