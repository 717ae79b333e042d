package western

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A town is stored as a shared note, with a line for each fact.
func townNote(guild casino.GuildID) string { return "western-town:" + string(guild) }

// userID starts the id by which a town knows someone who was mentioned.
const userID = "user:"

// townIDs returns an id for each of a cast. That of a typed name is its hash.
func townIDs(members []castMember) []string {
	ids := make([]string, len(members))
	for i, m := range members {
		ids[i] = userID + string(m.User)
		if m.User == "" {
			ids[i] = fmt.Sprintf("name:%.6x", sha256.Sum256([]byte(strings.ToLower(m.Name))))
		}
	}
	return ids
}

func idsByPart(cast []western.Actor, ids []string) map[western.Part]string {
	byPart := map[western.Part]string{}
	for i, a := range cast {
		byPart[a.Part] = ids[i]
	}
	return byPart
}

// A storedTown is a town and its best films of this week and the one before. Its JSON keys are stored.
type storedTown struct {
	western.Town
	Best map[league.Week]bestFilm `json:"best,omitempty"`
}

// readTown founds a town if the note has none.
func readTown(note casino.SharedNote) (town storedTown, err error) {
	if note.Head == nil {
		return storedTown{Town: western.NewTown(freshSeed())}, nil
	}
	err = json.Unmarshal(note.Head, &town)
	town.Facts = make([]western.Fact, len(note.Lines))
	for i := 0; i < len(note.Lines) && err == nil; i++ {
		err = json.Unmarshal(note.Lines[i].Data, &town.Facts[i])
	}
	return town, err
}

func writeTown(note *casino.SharedNote, town storedTown) (err error) {
	note.Lines = make([]casino.SharedLine, len(town.Facts))
	for i, fact := range town.Facts {
		line := &note.Lines[i]
		for _, id := range []string{fact.Who, fact.Whom} {
			if user, ok := strings.CutPrefix(id, userID); ok {
				line.People = append(line.People, casino.UserID(user))
			}
		}
		line.Data, err = json.Marshal(fact)
		if err != nil {
			return err
		}
	}
	town.Facts = nil
	note.Head, err = json.Marshal(town)
	return err
}

// changeTown stores what a change makes of a server's town.
func changeTown(tx *casino.Tx, guild casino.GuildID, change func(*storedTown) error) error {
	return tx.ChangeSharedNote(townNote(guild), func(note *casino.SharedNote) error {
		town, err := readTown(*note)
		if err == nil {
			err = change(&town)
		}
		if err != nil {
			return err
		}
		return writeTown(note, town)
	})
}

// bookInTown picks the town's next films. A live one is remembered only when it ends.
func bookInTown(tx *casino.Tx, b bill) error {
	ids := townIDs(b.members)
	return changeTown(tx, tx.House.Guild, func(town *storedTown) error {
		for i := range b.films {
			story, cast, err := town.Next(b.cast, ids)
			if err != nil {
				return err
			}
			b.films[i] = booking{Story: story, Number: town.Films}
			for _, a := range cast {
				b.films[i].Parts = append(b.films[i].Parts, a.Part)
			}
			if b.style == western.Live {
				break
			}
			film, err := story.Write(cast, b.style)
			if err != nil {
				return err
			}
			town.Remember(film, idsByPart(cast, ids))
			town.enter(film, 0, league.ThisWeek(tx))
		}
		return nil
	})
}

func (s slash) townCommand() bot.Command {
	return bot.Command{
		Name: "town", Description: "Found a new town for this server's westerns", Handle: s.askNewTown,
		Actions: map[string]bot.Handler{"town-found": chat.OwnButton(s.foundTown), "town-keep": chat.OwnButton(s.keepTown)},
	}
}

func (s slash) askNewTown(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	note, err := s.Casino.SharedNote(ctx, townNote(casino.GuildID(r.Guild)))
	if err != nil || note.Head == nil {
		return chat.Private("This server has no town yet. The next `/western` founds one."), err
	}
	town, err := readTown(note)
	question := fmt.Sprintf("This server's westerns are set in **%s**, which has seen %s. Found a new town? Every grudge, debt and running joke is forgotten.",
		town.Name(), chat.Counted(town.Films, "film"))
	return chat.Confirming(r, question, "Found a new town", "town-found", "town-keep"), err
}

func (s slash) foundTown(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var was, now string
	err := s.Casino.ChangeNotes(ctx, chat.CallerOf(r), func(tx *casino.Tx) error {
		return changeTown(tx, tx.House.Guild, func(town *storedTown) error {
			was = town.Name()
			for town.Name() == was {
				town.Town = western.NewTown(freshSeed())
			}
			now = town.Name()
			return nil
		})
	})
	return chat.Updating(chat.Private(fmt.Sprintf("**%s** is founded, and nobody there has heard of you. %s is a ghost town.", now, was))), err
}

func (s slash) keepTown(context.Context, *bot.Request) (bot.Reply, error) {
	return chat.Updating(chat.Private("The town stands, grudges and all.")), nil
}
