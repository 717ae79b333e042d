package bot

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Discord's limits on definitions.
const (
	maxCommands    = 100
	maxOptions     = 25
	maxChoices     = 25
	maxChoiceName  = 100
	maxKey         = 100
	maxDescription = 100
	maxCommandSize = 8000
	maxStringBound = 6000
	maxInteger     = 1<<53 - 1
)

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{Lm}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// routes finds handlers. Each entry carries the restrictions of the commands above it.
type routes struct {
	commands map[string]Command // by full name, such as "house rules"
	actions  map[string]Command
}

func newRoutes(commands []Command) (routes, error) {
	r := routes{map[string]Command{}, map[string]Command{}}
	if len(commands) > maxCommands {
		return r, fmt.Errorf("%d commands are more than Discord's %d", len(commands), maxCommands)
	}
	for _, c := range commands {
		if size := c.size(); size > maxCommandSize {
			return r, fmt.Errorf("/%s: its texts come to %d characters, over Discord's %d", c.Name, size, maxCommandSize)
		}
	}
	return r, r.add(Command{Subcommands: commands})
}

func (r routes) add(parent Command) error {
	for i, c := range parent.Subcommands {
		if parent.Name == "" && c.Name == "" && c.Handle == nil && len(c.Subcommands) == 0 {
			if err := r.addActions(c); err != nil {
				return err
			}
			continue
		}
		err := c.check()
		if slices.ContainsFunc(parent.Subcommands[:i], func(o Command) bool { return o.Name == c.Name }) {
			err = errors.New("it is defined twice")
		}
		c.Name = strings.TrimSpace(parent.Name + " " + c.Name)
		if strings.Count(c.Name, " ") > 2 {
			err = errors.New("it is nested too deeply")
		}
		if err != nil {
			return fmt.Errorf("/%s: %w", c.Name, err)
		}
		c.Private = c.Private || parent.Private
		c.ServerOnly = c.ServerOnly || parent.ServerOnly
		c.ManagersOnly = c.ManagersOnly || parent.ManagersOnly
		if c.Handle != nil {
			r.commands[c.Name] = c
		}
		if err := cmp.Or(r.addActions(c), r.add(c)); err != nil {
			return err
		}
	}
	return nil
}

func (r routes) addActions(c Command) error {
	for name, handle := range c.Actions {
		if _, taken := r.actions[name]; taken || name == "" || handle == nil {
			return fmt.Errorf("/%s: action %q needs a handler and a name of its own", c.Name, name)
		}
		r.actions[name] = Command{Name: name, Handle: handle, ServerOnly: c.ServerOnly, ManagersOnly: c.ManagersOnly}
	}
	return nil
}

func (c Command) check() error {
	switch {
	case (c.Handle == nil) == (len(c.Subcommands) == 0):
		return errors.New("it needs either a handler or subcommands")
	case c.Handle == nil && len(c.Options) > 0:
		return errors.New("it cannot have both options and subcommands")
	case len(c.Options)+len(c.Subcommands) > maxOptions:
		return fmt.Errorf("it has more than %d options or subcommands", maxOptions)
	}
	for i, o := range c.Options {
		err := o.check()
		if slices.ContainsFunc(c.Options[:i], func(p Option) bool { return p.Name == o.Name }) {
			err = errors.New("it is defined twice")
		} else if i > 0 && o.Required && !c.Options[i-1].Required {
			err = errors.New("required options must come first")
		}
		if err != nil {
			return fmt.Errorf("option %q: %w", o.Name, err)
		}
	}
	return checkNaming(c.Name, c.Description)
}

func (o Option) check() error {
	switch {
	case o.Kind < StringOption || o.Kind > ChannelOption:
		return errors.New("its kind is unknown")
	case o.Kind != StringOption && (len(o.Choices) > 0 || o.Suggest != nil):
		return errors.New("only a string option takes choices or suggestions")
	case len(o.Choices) > 0 && o.Suggest != nil:
		return errors.New("it cannot have both choices and suggestions")
	case len(o.Choices) > maxChoices:
		return fmt.Errorf("it has more than %d choices", maxChoices)
	case o.Kind == StringOption && (o.Max < 0 || o.Max > maxStringBound), o.Min < -maxInteger, o.Max > maxInteger:
		return errors.New("its bounds are beyond Discord's")
	}
	for _, choice := range o.Choices {
		if choice.Name == "" || !validKey(choice.Value) {
			return fmt.Errorf("each choice needs a name, and a value of 1 to %d characters", maxKey)
		}
	}
	return checkNaming(o.Name, o.Description)
}

func checkNaming(name, description string) error {
	if !commandName.MatchString(name) {
		return errors.New("a name is 1 to 32 lower-case letters, digits, dashes or underscores")
	}
	if description == "" || length(description) > maxDescription {
		return fmt.Errorf("a description is 1 to %d characters, not %d", maxDescription, length(description))
	}
	return nil
}

// size counts the characters that Discord holds against a command.
func (c Command) size() int {
	size := length(c.Name + c.Description)
	for _, o := range c.Options {
		size += length(o.Name + o.Description)
		for _, choice := range o.Choices {
			size += length(choice.Name + choice.Value)
		}
	}
	for _, sub := range c.Subcommands {
		size += sub.size()
	}
	return size
}

// length counts as Discord does, in code points.
func length(text string) int { return utf8.RuneCountInString(text) }

// validKey reports whether text can be a custom id or the value of a choice.
func validKey(text string) bool { return text != "" && length(text) <= maxKey }
