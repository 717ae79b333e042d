package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// beginnings are typed into every option that has suggestions.
var beginnings = []string{"", "5", "1.5k", "ja", "as qd", "as qd zz", "10s js qs ks as"}

// particulars differ between two answers that mean the same.
var particulars = regexp.MustCompile(`[0-9a-f]{8,}|(?i:round):? ?\d+|<t:\d+`)

// Discord's clients often send a suggestion's name in place of its value.
func TestEverySuggestionsNameReadsAsItsValue(t *testing.T) {
	t.Parallel()
	tried := 0
	for _, entry := range chattest.NewTown(t).Seat("boss").Menu() {
		for _, option := range entry.Options {
			if option.Autocomplete {
				tried++
				t.Run(entry.Path+" "+option.Name, func(t *testing.T) {
					t.Parallel()
					trySuggestions(chattest.NewTown(t), entry, option)
				})
			}
		}
	}
	if tried == 0 {
		t.Error("no option has suggestions")
	}
}

func trySuggestions(w *chattest.Town, entry standin.Entry, option standin.Option) {
	line := "/" + entry.Path
	for _, o := range entry.Options {
		switch {
		case !o.Required || o.Name == option.Name:
		case o.Autocomplete:
			_, choices := suggest(w, w.Seat("boss"), "/"+entry.Path+" "+o.Name+":")
			line += " " + o.Name + ":" + choices[0].Text()
		default:
			line += " " + o.Name + ":10"
		}
	}
	line += " " + option.Name + ":"
	// Each answer is to a newcomer in a server of their own, with the same luck.
	w.FixLuck()
	newcomers := 0
	newcomer := func() *standin.Seat {
		newcomers++
		person := standin.NewPerson(fmt.Sprint("player", newcomers))
		person.Nick, person.Manager = "ann", true
		return w.Discord.Join(person, standin.Channel(person.ID, "bar"))
	}
	var seen []string
	for _, typed := range beginnings {
		typing, choices := suggest(w, w.Seat("boss"), line+typed)
		for i, choice := range choices {
			if slices.Contains(seen, choice.Name) || i > 5 && i%6 != 0 {
				continue
			}
			seen = append(seen, choice.Name)
			byValue := particulars.ReplaceAllString(w.Reply(newcomer().Type(line+choice.Text())).Text(), "")
			byName := particulars.ReplaceAllString(w.Reply(newcomer().SubmitName(typing, choice)).Text(), "")
			if byName != byValue {
				w.T.Errorf("the name %q gives:\n%s\nand its value %q gives:\n%s", choice.Name, byName, choice.Text(), byValue)
			}
		}
	}
}

func suggest(w *chattest.Town, seat *standin.Seat, line string) (*standin.Interaction, []standin.Choice) {
	in, err := seat.Suggest(line)
	w.Must(err)
	response, err := in.Wait(w.Ctx)
	w.Must(err)
	return in, response.Choices
}
