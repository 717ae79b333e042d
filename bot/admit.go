package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// admit enforces the definition. Discord's client does so too, but a server
// can override permissions, and a client may hold an older definition.
func (c Command) admit(r *Request) error {
	if r.Guild == "" && (c.ServerOnly || c.ManagersOnly) {
		return Refuse("That only works in a server. Try it in one of your server's channels.")
	}
	if c.ManagersOnly && !r.Manager {
		return Refuse("That is for members with the **Manage Server** permission. Ask one of them.")
	}
	for _, o := range c.Options {
		if fault := o.fault(r); fault != "" {
			return Refuse(fmt.Sprintf("`%s` %s.", o.Name, fault))
		}
	}
	return nil
}

// fault says what is wrong with the option's value, if anything.
func (o Option) fault(r *Request) string {
	value, given := r.values[o.Name]
	switch {
	case !given && o.Required:
		return "is missing: add it and send the command again"
	case !given:
	case o.Kind == IntOption:
		n, err := strconv.ParseInt(value, 10, 64)
		if o.Max > o.Min && (err != nil || n < o.Min || n > o.Max) {
			return fmt.Sprintf("must be a whole number from %s to %s", humanize.Comma(o.Min), humanize.Comma(o.Max))
		} else if err != nil {
			return "must be a whole number"
		}
	case o.Kind != StringOption:
	case o.Max > 0 && int64(length(value)) > o.Max:
		return fmt.Sprintf("can be at most %s characters long", humanize.Comma(o.Max))
	case len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == value }):
		names := make([]string, len(o.Choices))
		for i, c := range o.Choices {
			names[i] = Escape(c.Name)
		}
		return "must be one of: " + strings.Join(names, ", ")
	}
	return ""
}
