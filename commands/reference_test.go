package commands_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dustin/go-humanize"
	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md from what the bot registers")

const referenceHead = `# Slash commands

This page is written from what the bot registers, by ` + "`go test ./commands -run Reference -args -update`" + `.
Options in brackets may be left out.
`

func reference(menu []standin.Entry) string {
	var page strings.Builder
	page.WriteString(referenceHead)
	listedAt := map[string]string{} // the command under which a list of choices first stands
	for _, entry := range menu {
		usage, options := "/"+entry.Path, ""
		for _, o := range entry.Options {
			if o.Required {
				usage += " " + o.Name
			} else {
				usage += " [" + o.Name + "]"
			}
			values := acceptedValues(o)
			if first, listed := listedAt[values]; listed {
				values = " The same choices as for `/" + first + "`."
			} else if len(o.Choices) > 0 {
				listedAt[values] = entry.Path
			}
			options += fmt.Sprintf("- `%s`: %s.%s\n", o.Name, o.Description, values)
		}
		fmt.Fprintf(&page, "\n### `%s`\n\n%s.\n", usage, entry.Description)
		if options != "" {
			page.WriteString("\n" + options)
		}
	}
	return page.String()
}

func acceptedValues(o standin.Option) string {
	var choices []string
	for _, c := range o.Choices {
		choices = append(choices, "`"+c.Text()+"`")
	}
	switch {
	case len(choices) > 0:
		return " One of " + strings.Join(choices, ", ") + "."
	case o.MinValue == nil || o.MaxValue == nil:
		return ""
	case *o.MaxValue > chat.LargestOption/2: // Discord's bound, not the command's
		return fmt.Sprintf(" %.0f or more.", *o.MinValue)
	}
	return fmt.Sprintf(" From %.0f to %s.", *o.MinValue, humanize.Commaf(*o.MaxValue))
}

func TestReferenceIsWhatIsRegistered(t *testing.T) {
	t.Parallel()
	const path = "../docs/commands.md"
	w := chattest.NewTown(t)
	want := reference(w.Seat("boss").Menu())
	if *update {
		w.Must(os.WriteFile(path, []byte(want), 0o644))
	}
	got, err := os.ReadFile(path)
	w.Must(err)
	if diff := cmp.Diff(string(got), want); diff != "" {
		t.Errorf("%s is out of date; its first lines say how to mend it:\n%s", path, diff)
	}
}

func TestHelpNamesOnlyRealCommandsAndEveryFamily(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	menu, help := w.Seat("boss").Menu(), w.Reply(w.Seat("ann").Type("/help"))
	for _, named := range regexp.MustCompile(`/([a-z]+(?: [a-z]+)?)(?:[ ,\n]|$)`).FindAllStringSubmatch(help.Text(), -1) {
		if !slices.ContainsFunc(menu, func(e standin.Entry) bool { return strings.HasPrefix(e.Path+" ", named[1]+" ") }) {
			t.Errorf("/help names /%s, which is not registered", named[1])
		}
	}
	for _, entry := range menu {
		if family, _, _ := strings.Cut(entry.Path, " "); family != "help" {
			chattest.WantText(t, help, "/"+family)
		}
	}
}
