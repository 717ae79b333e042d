package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Command is a command as the bot registered it.
type Command struct {
	ID          ID       `json:"id,omitempty"`
	Application ID       `json:"application_id,omitempty"`
	Guild       ID       `json:"guild_id,omitempty"`
	Version     ID       `json:"version,omitempty"`
	Type        int      `json:"type,omitempty"` // 1 slash, 2 user, 3 message, 4 Entry Point
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []Option `json:"options,omitempty"`

	Permissions      *string `json:"default_member_permissions"`
	Contexts         []int   `json:"contexts"`
	IntegrationTypes []int   `json:"integration_types,omitempty"`
	Handler          int     `json:"handler,omitempty"` // of an Entry Point
}

const entryPoint = 4

func (c Command) isEntryPoint() bool { return c.Type == entryPoint }

// OptionType tells the kinds of [Option] apart.
type OptionType int

// The kinds of option that can be typed here. Others can only be registered.
const (
	Subcommand    OptionType = 1
	Group         OptionType = 2
	StringOption  OptionType = 3
	IntegerOption OptionType = 4
	BooleanOption OptionType = 5
	UserOption    OptionType = 6
	ChannelOption OptionType = 7
	NumberOption  OptionType = 10
)

// An Option is an argument, a subcommand or a group of subcommands.
type Option struct {
	Type         OptionType `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Options      []Option   `json:"options,omitempty"`
	MinValue     *float64   `json:"min_value,omitempty"`
	MaxValue     *float64   `json:"max_value,omitempty"`
	MaxLength    *int       `json:"max_length,omitempty"`
	ChannelTypes []int      `json:"channel_types,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == Group }

// A Choice is a fixed or suggested value under the name that the user sees.
type Choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"` // a string or a number
}

// Text returns the value as it would be typed.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// Commands returns what is registered in a guild, or globally for guild 0.
func (s *Server) Commands(guild ID) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands[guild])
}

// registered reports whether the bot has put any command of its own.
func (s *Server) registered() bool {
	for _, commands := range s.commands {
		if slices.ContainsFunc(commands, func(c Command) bool { return !c.isEntryPoint() }) {
			return true
		}
	}
	return false
}

// scopeOf returns the guild whose commands a request names, or 0.
func (s *Server) scopeOf(c *call) (ID, *Refusal) {
	guild := parseID(c.PathValue("guild"))
	if parseID(c.PathValue("app")) != BotID || c.PathValue("guild") != "" && !s.guilds[guild] {
		return 0, refuse(http.StatusForbidden, CodeMissingAccess, "Missing Access")
	}
	return guild, nil
}

func (s *Server) listCommands(c *call) (any, *Refusal) {
	guild, fault := s.scopeOf(c)
	listed, _ := json.Marshal(orEmpty(s.commands[guild])) // they were read from JSON
	if s.opts.QuotedBounds {
		listed = boundPattern.ReplaceAll(listed, []byte(`$1"$2"`))
	}
	return json.RawMessage(listed), fault
}

var boundPattern = regexp.MustCompile(`("m(?:in|ax)_value":)([^,}]+)`)

func (s *Server) overwriteCommands(c *call, body *[]Command) (any, *Refusal) {
	guild, fault := s.scopeOf(c)
	if fault != nil {
		return nil, fault
	}
	commands := *body
	if fault := checkCommands(commands); fault != nil {
		return nil, fault
	}
	creates, old := s.creates[guild], s.commands[guild]
	if slices.ContainsFunc(old, Command.isEntryPoint) && !slices.ContainsFunc(commands, Command.isEntryPoint) {
		return nil, refuse(http.StatusBadRequest, CodeEntryPointRemoved, "You cannot remove this app's Entry Point command in a bulk update operation")
	}
	for i := range commands {
		cmd := &commands[i]
		if s.opts.NoUserInstall && slices.Contains(cmd.IntegrationTypes, userInstall) {
			return nil, invalid(strconv.Itoa(i)+".integration_types", "the application does not allow user installs")
		}
		if guild != 0 && (cmd.isEntryPoint() || cmd.Contexts != nil || cmd.IntegrationTypes != nil) {
			return nil, invalid(strconv.Itoa(i), "a server's command has no contexts or integration types, and is no Entry Point")
		}
		cmd.Application, cmd.Guild, cmd.Version, cmd.ID = BotID, guild, s.newID(), s.newID()
		if j := slices.IndexFunc(old, func(o Command) bool { return o.Name == cmd.Name && o.Type == cmd.Type }); j >= 0 {
			cmd.ID = old[j].ID
		} else {
			creates++
		}
	}
	if creates > 200 {
		return nil, refuse(http.StatusBadRequest, CodeTooManyCreates, "Max number of daily application command creates has been reached (200)")
	}
	s.creates[guild], s.commands[guild] = creates, commands
	if len(commands) == 0 {
		delete(s.commands, guild)
	}
	return commands, nil
}

// checkCommands also fills in the type that a command has by default.
func checkCommands(commands []Command) *Refusal {
	if commands == nil {
		return invalid("", "must be a list")
	}
	var f form
	room := map[int]int{1: 100, 2: 15, 3: 15, entryPoint: 1}
	seen := map[string]bool{}
	for i := range commands {
		c, at := &commands[i], strconv.Itoa(i)
		c.Type = cmp.Or(c.Type, 1)
		if _, known := room[c.Type]; !known {
			return invalid(at+".type", "must be 1 to 4")
		}
		room[c.Type]--
		if room[c.Type] < 0 {
			return refuse(http.StatusBadRequest, CodeTooManyCommands, "Maximum number of application commands reached")
		}
		key := fmt.Sprint(c.Type, " ", c.Name)
		if seen[key] {
			f.fail(at+".name", "%q is used twice", c.Name)
		}
		seen[key] = true
		f.command(at, c)
	}
	return f.fault
}

func (f *form) command(at string, c *Command) {
	if c.Permissions != nil {
		if _, err := strconv.ParseUint(*c.Permissions, 10, 64); err != nil {
			f.fail(at+".default_member_permissions", "must be a bit set in decimal")
		}
	}
	if slices.ContainsFunc(c.Contexts, func(n int) bool { return n < 0 || n > 2 }) {
		f.fail(at+".contexts", "must be 0, 1 or 2")
	}
	if slices.ContainsFunc(c.IntegrationTypes, func(n int) bool { return n < 0 || n > 1 }) {
		f.fail(at+".integration_types", "must be 0 or 1")
	}
	if c.Type != 1 && !c.isEntryPoint() {
		f.text(at+".name", c.Name, 1, 32)
		f.text(at+".description", c.Description, 0, 0)
		f.count(at+".options", len(c.Options), 0, 0)
		return
	}
	if size := f.named(at, c.Name, c.Description) + f.options(at, c.Options, 0); size > 8000 {
		f.fail(at, "must hold at most 8000 characters all told, not %d", size)
	}
}

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// named checks a name and a description, and returns their size.
func (f *form) named(at, name, description string) int {
	if !namePattern.MatchString(name) || name != strings.ToLower(name) {
		f.fail(at+".name", "%q must be 1 to 32 lower-case letters, digits, dashes or underscores", name)
	}
	return utf8.RuneCountInString(name) + f.text(at+".description", description, 1, 100)
}

// options checks the options of a command (parent 0), group or subcommand, and returns their size.
func (f *form) options(at string, options []Option, parent OptionType) (size int) {
	f.count(at+".options", len(options), 0, 25)
	seen := map[string]bool{}
	for i, o := range options {
		at := item(at+".options", i)
		size += f.named(at, o.Name, o.Description)
		switch {
		case seen[o.Name]:
			f.fail(at+".name", "%q is used twice", o.Name)
		case o.Type < 1 || o.Type > 11:
			f.fail(at+".type", "must be 1 to 11")
		case o.nests() != options[0].nests():
			f.fail(at+".type", "subcommands and arguments cannot be mixed")
		case parent == Group && o.Type != Subcommand, parent == Subcommand && o.nests():
			f.fail(at+".type", "the deepest nesting is command, group, subcommand")
		case o.Required && o.nests():
			f.fail(at+".required", "a subcommand cannot be required")
		case o.Required && i > 0 && !options[i-1].Required:
			f.fail(at+".required", "required options must come first")
		}
		seen[o.Name] = true
		if o.nests() {
			size += f.options(at, o.Options, o.Type)
		} else {
			size += f.argument(at, o)
		}
	}
	return size
}

const maxInteger = 1<<53 - 1

func (f *form) argument(at string, o Option) int {
	numeric := o.Type == IntegerOption || o.Type == NumberOption
	f.count(at+".options", len(o.Options), 0, 0)
	if (o.Autocomplete || len(o.Choices) > 0) && !numeric && o.Type != StringOption {
		f.fail(at, "only strings and numbers have choices or autocomplete")
	}
	if o.Autocomplete && len(o.Choices) > 0 {
		f.fail(at+".autocomplete", "cannot go with choices")
	}
	for _, bound := range []*float64{o.MinValue, o.MaxValue} {
		if bound != nil && (!numeric || math.Abs(*bound) > maxInteger) {
			f.fail(at+".max_value", "only numbers have bounds, and those within 2^53-1")
		}
	}
	if o.MaxLength != nil && (o.Type != StringOption || *o.MaxLength < 1 || *o.MaxLength > 6000) {
		f.fail(at+".max_length", "only strings have lengths, and those up to 6000")
	}
	return f.choices(at+".choices", o.Choices, o.Type)
}

func (f *form) choices(at string, choices []Choice, kind OptionType) (size int) {
	f.count(at, len(choices), 0, 25)
	for i, c := range choices {
		at := item(at, i)
		size += f.text(at+".name", c.Name, 1, 100) + f.text(at+".value", c.Text(), 0, 100)
		n, err := strconv.ParseFloat(string(c.Value), 64)
		switch {
		case kind == StringOption && !strings.HasPrefix(string(c.Value), `"`):
			f.fail(at+".value", "must be a string")
		case kind != StringOption && (err != nil || math.Abs(n) > maxInteger || kind == IntegerOption && n != math.Trunc(n)):
			f.fail(at+".value", "must be a number of the option's type, within 2^53-1")
		}
	}
	return size
}
