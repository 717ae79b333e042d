package standin

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Type runs a whole command line, as [Seat.Read] takes it apart. A choice is
// given by its value or its name, a person as @name, and a channel as #name.
func (t *Seat) Type(text string) (*Interaction, error) { return t.run(text, false) }

// Force is like [Seat.Type] from a client that is out of date or whose server
// has overridden the permissions: it sends hidden commands, leaves out required
// options, and lets values past their bounds and choices.
func (t *Seat) Force(text string) (*Interaction, error) { return t.run(text, true) }

func (t *Seat) run(text string, forced bool) (*Interaction, error) {
	line, err := readLine(t.menu(text, forced), text)
	if err != nil {
		return nil, err
	}
	return t.submit(line, forced)
}

// SubmitName finishes the line of a [Seat.Suggest] with a suggestion, and sends
// its name in place of its value, as Discord's clients often do.
func (t *Seat) SubmitName(suggested *Interaction, choice Choice) (*Interaction, error) {
	if suggested.kind != autocomplete {
		return nil, errors.New("nothing was being typed")
	}
	line := suggested.typed
	line.Arguments = slices.Clone(line.Arguments)
	line.Arguments[len(line.Arguments)-1].Text = choice.Name
	return t.submit(line, false)
}

func (t *Seat) submit(line Line, forced bool) (*Interaction, error) {
	line.Arguments = slices.DeleteFunc(line.Arguments, func(a Argument) bool { return a.Text == "" })
	var data commandData
	for _, a := range line.Arguments {
		if err := t.addOption(&data, a, forced); err != nil {
			return nil, err
		}
	}
	for _, o := range line.Options {
		if o.Required && !line.Has(o.Name) && !forced {
			return nil, fmt.Errorf("/%s needs the option %s", line.Path, o.Name)
		}
	}
	return t.send(&Interaction{kind: slashCommand, line: line.String()}, data.under(line.Entry))
}

// Suggest asks the bot to complete the last option of an unfinished line.
// The suggestions are in the [Response].
func (t *Seat) Suggest(text string) (*Interaction, error) {
	line, err := t.Read(text)
	if err != nil {
		return nil, err
	}
	last := len(line.Arguments) - 1
	if last < 0 || !line.Arguments[last].Option.Autocomplete {
		return nil, fmt.Errorf("%q does not end in an option that has autocomplete", text)
	}
	var data commandData
	for _, a := range line.Arguments[:last] {
		_ = t.addOption(&data, a, false) // the client leaves out what is not yet valid
	}
	focus := line.Arguments[last]
	data.Options = append(data.Options, wireOption{Name: focus.Option.Name, Type: focus.Option.Type, Value: focus.Text, Focused: true})
	return t.send(&Interaction{kind: autocomplete, typed: line, focus: focus.Option.Type}, data.under(line.Entry))
}

type commandData struct {
	ID       ID           `json:"id"`
	Name     string       `json:"name"`
	Type     int          `json:"type"`
	Guild    ID           `json:"guild_id,omitempty"`
	Options  []wireOption `json:"options,omitempty"`
	Resolved struct {
		Users    map[ID]*wireUser   `json:"users,omitempty"`
		Members  map[ID]*wireMember `json:"members,omitempty"`
		Channels map[ID]wireChannel `json:"channels,omitempty"`
	} `json:"resolved,omitzero"`
}

type wireOption struct {
	Name    string       `json:"name"`
	Type    OptionType   `json:"type"`
	Value   any          `json:"value,omitempty"`
	Focused bool         `json:"focused,omitempty"`
	Options []wireOption `json:"options,omitempty"`
}

// under names the command and nests the options under their subcommand and group.
func (d commandData) under(e Entry) commandData {
	d.ID, d.Name, d.Type, d.Guild = e.command.ID, e.command.Name, 1, e.command.Guild
	kind := Subcommand
	for _, name := range slices.Backward(strings.Fields(e.Path)[1:]) {
		d.Options = []wireOption{{Name: name, Type: kind, Options: d.Options}}
		kind = Group
	}
	return d
}

func (t *Seat) addOption(d *commandData, a Argument, forced bool) error {
	o := a.Option
	if forced {
		o.MinValue, o.MaxValue, o.MaxLength = nil, nil, nil
	}
	text, err := choose(o.Choices, a.Text)
	var value any
	if err == nil || forced {
		value, err = t.value(d, o, text)
	}
	if err != nil {
		return fmt.Errorf("the option %s %w, not %q", o.Name, err, a.Text)
	}
	d.Options = append(d.Options, wireOption{Name: o.Name, Type: o.Type, Value: value})
	return nil
}

// choose returns the value of the choice that text names, if there are choices.
func choose(choices []Choice, text string) (string, error) {
	var values []string
	for _, c := range choices {
		if strings.EqualFold(c.Text(), text) || strings.EqualFold(Readable(c.Name), Readable(text)) {
			return c.Text(), nil
		}
		values = append(values, c.Text())
	}
	if len(choices) > 0 {
		return text, fmt.Errorf("takes one of %s", strings.Join(values, ", "))
	}
	return text, nil
}

func (t *Seat) value(d *commandData, o Option, text string) (any, error) {
	switch o.Type {
	case StringOption:
		if t.Pastes {
			d = &commandData{}
		}
		text = t.resolveMentions(d, text)
		if most := valueOr(o.MaxLength, 6000); utf8.RuneCountInString(text) > most {
			return nil, fmt.Errorf("takes at most %d characters", most)
		}
		return text, nil
	case IntegerOption, NumberOption:
		return number(o, text)
	case BooleanOption:
		yes, known := map[string]bool{"true": true, "yes": true, "false": false, "no": false}[strings.ToLower(text)]
		if !known {
			return nil, errors.New("takes true or false")
		}
		return yes, nil
	case UserOption:
		if !strings.Contains(text, "@") {
			text = "@" + text
		}
		if p, ok := t.resolve(d, text); ok {
			return p.ID, nil
		}
		return nil, errors.New("takes someone who is here, as @name")
	case ChannelOption:
		return t.resolveChannel(d, text), nil
	}
	return nil, errors.New("takes a kind of value that cannot be typed here")
}

func valueOr[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}

func number(o Option, text string) (any, error) {
	kind := "a number"
	n, err := strconv.ParseFloat(text, 64)
	var value any = n
	if o.Type == IntegerOption {
		kind = "a whole number"
		value, err = strconv.ParseInt(text, 10, 64)
	}
	least, most := valueOr(o.MinValue, -maxInteger), valueOr(o.MaxValue, maxInteger)
	if err == nil && !math.IsNaN(n) && n >= least && n <= most {
		return value, nil
	}
	if o.MinValue != nil {
		kind += " from " + strconv.FormatFloat(least, 'f', -1, 64)
	}
	if o.MaxValue != nil {
		kind += " up to " + strconv.FormatFloat(most, 'f', -1, 64)
	}
	return nil, errors.New("takes " + kind)
}

var mentionPattern = regexp.MustCompile(`<@!?\d+>|\B@[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*`)

// resolveMentions turns each @name of a known person into a real mention.
func (t *Seat) resolveMentions(d *commandData, text string) string {
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		if p, ok := t.resolve(d, mention); ok {
			return "<@" + p.ID.String() + ">"
		}
		return mention
	})
}

// resolve finds the person behind "@name" or "<@id>", and adds them to the resolved data.
func (t *Seat) resolve(d *commandData, mention string) (Person, bool) {
	s := t.server
	s.mu.Lock()
	id := parseID(strings.Trim(mention, "<@!>"))
	if name, typed := strings.CutPrefix(mention, "@"); typed {
		id = s.handles[strings.ToLower(name)]
	}
	p, ok := s.people[id]
	s.mu.Unlock()
	if !ok {
		return p, false
	}
	if d.Resolved.Users == nil {
		d.Resolved.Users, d.Resolved.Members = map[ID]*wireUser{}, map[ID]*wireMember{}
	}
	d.Resolved.Users[id] = p.user()
	if t.Place.Guild != 0 {
		d.Resolved.Members[id] = p.member()
	}
	return p, true
}

// resolveChannel adds the channel of this server that has a name to the resolved data. Every name has one.
func (t *Seat) resolveChannel(d *commandData, name string) ID {
	s, place := t.server, Channel(t.Place.Guild, strings.TrimPrefix(name, "#"))
	s.mu.Lock()
	defer s.mu.Unlock()
	ch := s.channel(place)
	resolved := ch.wire()
	if !s.channel(t.Place).scene.guest() {
		resolved.AppPermissions = new(ch.appPermissions())
	}
	if d.Resolved.Channels == nil {
		d.Resolved.Channels = map[ID]wireChannel{}
	}
	d.Resolved.Channels[place.Channel] = resolved
	return place.Channel
}
