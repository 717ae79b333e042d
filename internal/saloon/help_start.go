package saloon

import (
	"context"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
)

// startFormAction is [chat.StartAction] for the form that asks for a command's required options.
const startFormAction = "help-start-form"

// longestLabel is Discord's limit for the label of a form's field.
const longestLabel = 45

// leaves returns the commands that can be run, each named as it is typed.
func leaves(commands ...bot.Command) (found []bot.Command) {
	var walk func(parent, c bot.Command)
	walk = func(parent, c bot.Command) {
		c.Name, c.ServerOnly = parent.Name+c.Name, c.ServerOnly || parent.ServerOnly
		if c.Handle != nil {
			found = append(found, c)
		}
		for _, sub := range c.Subcommands {
			walk(bot.Command{Name: c.Name + " ", ServerOnly: c.ServerOnly}, sub)
		}
	}
	for _, c := range commands {
		walk(bot.Command{Name: "/"}, c)
	}
	return found
}

// find returns the command that a line such as "/western style:live" runs, and the options that the line gives.
// It finds only a game's, or /daily, and only if the command has each option and choice.
func (s *Saloon) find(line string) (c bot.Command, given map[string]string, ok bool) {
	var path []string
	given = map[string]string{}
	for word := range strings.FieldsSeq(line) {
		if name, value, isOption := strings.Cut(word, ":"); isOption {
			given[name] = value
		} else {
			path = append(path, word)
		}
	}
	for _, c := range leaves(append(s.gameCommands(), s.dailyCommand())...) {
		if c.Name == strings.Join(path, " ") && !c.ManagersOnly && accepts(c, given) {
			return c, given, true
		}
	}
	return c, given, false
}

func accepts(c bot.Command, given map[string]string) bool {
	known := 0
	for _, o := range c.Options {
		value, named := given[o.Name]
		if named && (len(o.Choices) == 0 || slices.ContainsFunc(o.Choices, func(choice bot.Choice) bool { return choice.Value == value })) {
			known++
		}
	}
	return known == len(given)
}

// missing returns the options to ask for: those that a command needs, and those that a line names with no value.
func missing(c bot.Command, given map[string]string) []bot.Option {
	return slices.DeleteFunc(slices.Clone(c.Options), func(o bot.Option) bool {
		value, named := given[o.Name]
		return value != "" || !o.Required && !named
	})
}

// askStart answers a [chat.StartButton]: with a form, if the command needs more than the button gives.
func (s *Saloon) askStart(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	c, given, _ := s.find(r.Arg(0))
	form := bot.Modal{Title: c.Name, Action: bot.Do(startFormAction, r.Arg(0))}
	for i, o := range missing(c, given) {
		input := bot.Input{Name: o.Name, Label: o.Name, Placeholder: o.Description, Required: o.Required || i == 0}
		// A description that begins by saying what to type makes a better label than the option's name.
		if what, example, ok := strings.Cut(o.Description, ", such as "); ok && len(what) <= longestLabel {
			input.Label, input.Placeholder = what, "Such as "+example
		}
		form.Inputs = append(form.Inputs, input)
	}
	if len(form.Inputs) == 0 {
		return s.start(ctx, r)
	}
	return bot.Reply{Modal: &form}, nil
}

// start runs a command as if it had been typed.
func (s *Saloon) start(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	c, given, ok := s.find(r.Arg(0))
	if !ok || c.ServerOnly && r.Guild == "" {
		return bot.Reply{}, bot.Refuse("That game cannot be started here. `/help` has a button for each that can.")
	}
	for _, o := range missing(c, given) {
		given[o.Name] = r.String(o.Name)
		if !o.Required && given[o.Name] == "" {
			delete(given, o.Name)
		}
	}
	reply, err := c.Handle(ctx, r.AsCommand(given))
	reply.Update, reply.Private = false, reply.Private || c.Private
	return reply, err
}
