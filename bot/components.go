package bot

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/discord"
)

// Discord's limits on components.
const (
	maxRows              = 5
	maxRowButtons        = 5
	maxButtonLabel       = 80
	maxSelectPlaceholder = 150
	maxModalLabel        = 45
	maxInputPlaceholder  = 100
	maxInputValue        = 4000
)

// An action is stored in messages as "name:arg:arg".
var (
	escapeActionPart   = strings.NewReplacer("%", "%25", ":", "%3A")
	unescapeActionPart = strings.NewReplacer("%25", "%", "%3A", ":")
)

func (a Action) customID() string {
	parts := append([]string{a.Name}, a.Args...)
	for i, part := range parts {
		parts[i] = escapeActionPart.Replace(part)
	}
	return strings.Join(parts, ":")
}

func parseAction(customID string) Action {
	parts := strings.Split(customID, ":")
	for i, part := range parts {
		parts[i] = unescapeActionPart.Replace(part)
	}
	return Action{Name: parts[0], Args: parts[1:]}
}

func row(components ...discord.Component) discord.Component {
	return discord.Component{Type: discordgo.ActionsRowComponent, Components: components}
}

func (r Reply) rows() ([]discord.Component, error) {
	rows := []discord.Component{}
	if s := r.Select; s != nil {
		menu := discord.Component{Type: discordgo.SelectMenuComponent, CustomID: s.Action.customID(), Placeholder: label(s.Placeholder, maxSelectPlaceholder)}
		for _, c := range wireChoices(s.Choices) {
			menu.Options = append(menu.Options, discord.SelectOption{Label: c.Name, Value: c.Value})
		}
		if len(menu.Options) == 0 || len(menu.Options) < len(s.Choices) {
			return nil, malformed("a select takes 1 to 25 named choices, with values of up to 100 characters")
		}
		rows = append(rows, row(menu))
	}
	for _, buttons := range r.Buttons {
		var line []discord.Component
		for _, b := range buttons {
			line = append(line, discord.Component{
				Type: discordgo.ButtonComponent, CustomID: b.Action.customID(), Style: int(b.Style.wire()),
				Label: orBlank(label(b.Label, maxButtonLabel)), Disabled: b.Disabled,
			})
		}
		if len(line) > 0 {
			rows = append(rows, row(line...))
		}
	}
	return rows, checkRows(rows)
}

func (s ButtonStyle) wire() discordgo.ButtonStyle {
	switch s {
	case Primary:
		return discordgo.PrimaryButton
	case Success:
		return discordgo.SuccessButton
	case Danger:
		return discordgo.DangerButton
	default:
		return discordgo.SecondaryButton
	}
}

func (m Modal) wire() (discord.Modal, error) {
	w := discord.Modal{CustomID: m.Action.customID(), Title: label(m.Title, maxModalLabel)}
	if w.Title == "" || len(m.Inputs) == 0 || !validKey(w.CustomID) {
		return w, malformed("a modal needs a title, an input and an action of up to 100 characters")
	}
	var inputs []discord.Component
	for _, in := range m.Inputs {
		limit := min(max(in.MaxLength, 0), maxInputValue)
		input := discord.Component{
			Type: discordgo.TextInputComponent, CustomID: in.Name, Style: int(discordgo.TextInputShort),
			Placeholder: label(in.Placeholder, maxInputPlaceholder), Required: &in.Required,
			Value: shorten(in.Value, cmp.Or(limit, maxInputValue)), MaxLength: limit,
		}
		inputs = append(inputs, row(input))
		w.Components = append(w.Components, discord.Component{
			Type: discord.LabelComponent, Label: orBlank(label(in.Label, maxModalLabel)),
			Description: label(in.Description, maxDescription), Component: &input,
		})
	}
	return w, checkRows(inputs)
}

func checkRows(rows []discord.Component) error {
	if len(rows) > maxRows {
		return malformed("more than five rows")
	}
	seen := map[string]bool{}
	for _, row := range rows {
		if len(row.Components) > maxRowButtons {
			return malformed("more than five buttons in a row")
		}
		for _, c := range row.Components {
			if seen[c.CustomID] || !validKey(c.CustomID) {
				return malformed("action " + c.CustomID + " is repeated, empty or over 100 characters")
			}
			seen[c.CustomID] = true
		}
	}
	return nil
}
