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
Options in brackets may be left out. An option that several commands share is described under the first.
`

// reference lists each command. An option is described only where it first stands.
func reference(menu []standin.Entry) string {
	var page strings.Builder
	page.WriteString(referenceHead)
	var section string
	described := map[string]bool{}
	page.WriteString("\n")
	menu = slices.Clone(menu)
	slices.SortStableFunc(menu, func(a, b standin.Entry) int {
		return min(strings.Count(a.Path, " "), 1) - min(strings.Count(b.Path, " "), 1)
	})
	for _, entry := range menu {
		if family, _, nested := strings.Cut(entry.Path, " "); nested && family != section {
			section = family
			fmt.Fprintf(&page, "\n## /%s\n\n", family)
		}
		usage := "/" + entry.Path
		for _, o := range entry.Options {
			if o.Required {
				usage += " " + o.Name
			} else {
				usage += " [" + o.Name + "]"
			}
		}
		fmt.Fprintf(&page, "- **`%s`** %s.", usage, entry.Description)
		for _, line := range optionLines(entry.Options) {
			if !described[line] {
				described[line] = true
				page.WriteString("\\\n  " + line)
			}
		}
		page.WriteString("\n")
	}
	return page.String()
}

// alike are the endings by which neighbouring options share one line, and what that line says.
var alike = map[string]string{
	": a name or an @mention":  "Who plays that part: a name or an @mention",
	" may be played for chips": "Whether that game may be played for chips",
}

func optionLines(options []standin.Option) (lines []string) {
	var last string
	for _, o := range options {
		text := o.Description + "." + acceptedValues(o)
		for ending, shared := range alike {
			if strings.HasSuffix(o.Description, ending) {
				text = shared + "."
			}
		}
		if text == last {
			lines[len(lines)-1] = strings.Replace(lines[len(lines)-1], "`: ", "`, `"+o.Name+"`: ", 1)
			continue
		}
		lines, last = append(lines, "`"+o.Name+"`: "+text), text
	}
	return lines
}

func acceptedValues(o standin.Option) string {
	var choices []string
	for _, c := range o.Choices {
		choices = append(choices, "`"+c.Text()+"`")
	}
	switch {
	case len(choices) > 0:
		return " " + strings.Join(choices, ", ") + "."
	case o.MinValue == nil || o.MaxValue == nil || *o.MaxValue > chat.LargestOption/2: // Discord's bound, not the command's
		return ""
	}
	return fmt.Sprintf(" %.0f–%s.", *o.MinValue, humanize.Commaf(*o.MaxValue))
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

func TestHelpNamesOnlyRealCommands(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	menu, help := w.Seat("boss").Menu(), w.Reply(w.Seat("ann").Type("/help"))
	for _, named := range regexp.MustCompile(`/([a-z]+(?: [a-z]+)?)(?:[ ,\n]|$)`).FindAllStringSubmatch(help.Text(), -1) {
		if !slices.ContainsFunc(menu, func(e standin.Entry) bool { return strings.HasPrefix(e.Path+" ", named[1]+" ") }) {
			t.Errorf("/help names /%s, which is not registered", named[1])
		}
	}
}
