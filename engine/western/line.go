package western

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A line is one line of a card. It sets one of scene, fateOf, gap and action.
type line struct {
	source string // file:line

	scene    spot // the camera moves here
	newScene bool // after a fadeout
	fateOf   key
	gap      string // the kind of spoken line that a classic film has here

	action   action
	party    []key
	target   key
	from, to spot
	label    phrase // the deed in a few words
	speaker  key
	aside    phrase
	text     phrase // nil for an action that is told barely
}

var (
	actionPattern = regexp.MustCompile(`^\[([^\]:]+)(?:: ([^\]]+))?\](?: |$)`)
	speechPattern = regexp.MustCompile(`^([a-z]+|[A-Z][\w'.-]*(?: [A-Z][\w'.-]*){0,2})(?: \(([^)]+)\))?: `)
	fatePattern   = regexp.MustCompile(`^fate ([^:]+): (.+)$`)

	aimedActions = []action{hit, knockDown, wound, kill, arrest, release, banish}
	groupActions = []action{ride, walk, drink, takeCover, robBank, stealCattle, crime, recoverLoot, escape, flavour}
	loneActions  = []action{shoot, getUp, defect, fall, mishap}
)

func parseLine(text string) (l line, err error) {
	if place, ok := strings.CutPrefix(text, "--- "); ok {
		l.scene, err = parseSpot(place)
		l.newScene = true
		return l, err
	}
	if place, ok := strings.CutPrefix(text, "@ "); ok {
		l.scene, err = parseSpot(place)
		return l, err
	}
	if kind, ok := strings.CutPrefix(text, "gap "); ok {
		return line{gap: kind}, nil
	}
	if m := fatePattern.FindStringSubmatch(text); m != nil {
		who, whoErr := parseKey(m[1])
		words, err := parsePhrase(m[2])
		return line{fateOf: who, text: words}, errors.Join(whoErr, err)
	}

	l.action = flavour
	if m := actionPattern.FindStringSubmatch(text); m != nil {
		if err := l.parseAction(m[1], m[2]); err != nil {
			return l, err
		}
		text = text[len(m[0]):]
		if text == "" {
			return l, nil
		}
	} else if strings.HasPrefix(text, "[") {
		return l, errors.New("an action is written as in: [hit villain hero] and then its text")
	}
	if err := l.parseText(text); err != nil {
		return l, err
	}
	return l, l.checkNamesVictim()
}

// people returns everyone whom the line shows or mentions.
func (l *line) people() []key {
	people := append(slices.Clone(l.party), l.target, l.fateOf, l.speaker)
	for _, p := range slices.Concat(l.label, l.aside, l.text) {
		people = append(people, p.who)
	}
	return slices.DeleteFunc(people, func(k key) bool { return k == "" })
}

// parseText reads narration or speech. Whoever flavour shows joins its party.
func (l *line) parseText(text string) (err error) {
	if m := speechPattern.FindStringSubmatch(text); m != nil {
		speaker, speakerErr := parseKey(m[1])
		aside, err := parsePhrase(m[2])
		if err := errors.Join(speakerErr, err); err != nil {
			return err
		}
		l.speaker, l.aside = speaker, aside
		text = text[len(m[0]):]
	}
	l.text, err = parsePhrase(text)
	if err != nil {
		return err
	}
	for _, k := range l.shown() {
		switch {
		case slices.Contains(l.party, k):
		case l.action == flavour:
			l.party = append(l.party, k)
		case k == l.speaker && k != l.target:
			return fmt.Errorf("%s cannot speak for someone else's action", k)
		}
	}
	return nil
}

// shown returns the speaker, or those whom the narration puts on stage.
func (l *line) shown() []key {
	if l.speaker != "" {
		return []key{l.speaker}
	}
	return l.text.onStage()
}

// parseAction reads "hit villain hero", "ride hero+friend to range" and the like.
func (l *line) parseAction(text, label string) (err error) {
	words := strings.Fields(text)
	if len(words) < 2 {
		return fmt.Errorf("[%s] needs an action and who does it", text)
	}
	l.action = action(words[0])
	if l.action == "deed" {
		l.action = flavour
	}
	for word := range strings.SplitSeq(strings.Replace(words[1], "posse", "hero+sheriff+friend", 1), "+") {
		k, err := parseKey(word)
		if err != nil {
			return err
		}
		l.party = append(l.party, k)
	}
	if label != "" {
		l.label, err = parsePhrase(label)
		if err != nil {
			return err
		}
	}
	switch a, rest := l.action, words[2:]; {
	case !slices.Contains(slices.Concat(aimedActions, groupActions, loneActions), a):
		err = fmt.Errorf("there is no action %q", a)
	case len(l.party) > 1 && !a.is(groupActions...):
		err = fmt.Errorf("%s is done alone", a)
	case label == "" && a.is(crime, mishap, flavour):
		err = fmt.Errorf("[%s] needs a few words for the deed, as in [%s: forges deed]", text, text)
	case a.is(ride, walk) && len(rest) > 1 && rest[0] == "to":
		l.to, err = parseSpot(strings.Join(rest[1:], " "))
	case a.is(ride, walk) && len(rest) > 1 && rest[0] == "from":
		l.from, err = parseSpot(strings.Join(rest[1:], " "))
	case a.is(ride, walk):
		err = fmt.Errorf("%s needs to or from, and a place", a)
	case len(rest) == 1 && (a.is(aimedActions...) || a == shoot):
		l.target, err = parseKey(rest[0])
	case a.is(aimedActions...):
		err = fmt.Errorf("%s needs one target", a)
	case len(rest) > 0:
		err = fmt.Errorf("%s takes no target", a)
	}
	return err
}

// checkNamesVictim makes sure that the reader is told to whom something lasting happens.
func (l *line) checkNamesVictim() error {
	var victim key
	switch l.action {
	case fall, mishap:
		victim = l.party[0]
	case wound, kill, arrest, release, banish:
		victim = l.target
	}
	if victim != "" && victim != l.speaker && !l.text.names(victim) {
		return fmt.Errorf("the text of this %s must name {%s}", l.action, victim)
	}
	return nil
}

func parseSpot(text string) (spot, error) {
	if s, ok := stockSpot(text); ok {
		return s, nil
	}
	if name, ok := strings.CutPrefix(text, "inside "); ok {
		return spot{name, building}, nil
	}
	if name, ok := strings.CutPrefix(text, "outside "); ok {
		return spot{name, out}, nil
	}
	return spot{}, fmt.Errorf("there is no place %q: write street, saloon, saloon2, jail, bank, lair, range, canyon, inside Name or outside Name", text)
}
