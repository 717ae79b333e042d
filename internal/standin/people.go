package standin

import (
	"hash/fnv"
	"strconv"
	"strings"
	"time"
)

// An ID is a snowflake. In JSON it is a decimal string.
type ID uint64

// The ids that never change.
const (
	BotID     ID = 1100000000000000001 // the application and its bot user
	HomeGuild ID = 1100000000000000002
)

const snowflakeEpoch = 1420070400000 // Unix milliseconds

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is when the thing with this id was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>22) + snowflakeEpoch) }

// MarshalText implements [encoding.TextMarshaler].
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 10), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*id = ID(n)
	return err
}

// parseID returns 0, which names nothing, for text that is not an id.
func parseID(text string) ID {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// newID follows the clock down to the nanosecond, so that a stand-in that is
// started again repeats no id.
func (s *Server) newID() ID {
	now := s.Now()
	id := ID(now.UnixMilli()-snowflakeEpoch)<<22 | ID(now.Nanosecond()%1e6)<<2
	s.lastID = max(id, s.lastID+1)
	return s.lastID
}

// NamedID returns an id that is always the same for the same name, and that
// dates from between 2016 and 2021.
func NamedID(name string) ID {
	h := fnv.New64a()
	h.Write([]byte(name))
	mixed := h.Sum64() * 0x9e3779b97f4a7c15 // spreads like names over the shards
	return ID(2e17 + (mixed^mixed>>32)%6e17)
}

// A Person is a Discord account.
type Person struct {
	ID      ID
	Name    string // the user name, which follows @ in a typed mention
	Nick    string // the name shown, if it differs; any text at all
	Manager bool   // has Manage Server
	Bot     bool
}

// NewPerson returns a person whose id follows from the name.
func NewPerson(name string) Person { return Person{ID: NamedID("person " + name), Name: name} }

// BotPerson is the bot's own account.
func BotPerson() Person { return Person{ID: BotID, Name: "saloon", Nick: "Saloon", Bot: true} }

// A Place is a channel of a server, or with no Guild a direct message with the bot.
type Place struct {
	Guild   ID
	Channel ID
}

// Home is the channel "general" of [HomeGuild].
func Home() Place { return Channel(HomeGuild, "general") }

// Channel returns the channel of a server that has this name.
func Channel(guild ID, name string) Place {
	return Place{Guild: guild, Channel: NamedID("channel " + guild.String() + " " + name)}
}

// DM returns a person's direct messages with the bot.
func DM(p Person) Place { return Place{Channel: NamedID("dm " + p.ID.String())} }

// Introduce makes people known, so that they can be mentioned. A person who is
// known already takes the new names and rights.
func (s *Server) Introduce(people ...Person) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range people {
		s.introduce(p)
	}
}

func (s *Server) introduce(p Person) {
	s.people[p.ID] = p
	s.handles[strings.ToLower(p.Name)] = p.ID
}

func (p Person) permissions() Permission {
	rights := ChannelRights | useCommands | useExternalApps
	if p.Manager {
		rights |= manageGuild
	}
	return rights
}

type wireUser struct {
	ID            ID     `json:"id"`
	Username      string `json:"username"`
	GlobalName    string `json:"global_name,omitempty"`
	Discriminator string `json:"discriminator"`
	Bot           bool   `json:"bot,omitempty"`
}

type wireMember struct {
	User        *wireUser  `json:"user,omitempty"` // absent from resolved members
	Nick        string     `json:"nick,omitempty"`
	Roles       []ID       `json:"roles"`
	JoinedAt    time.Time  `json:"joined_at"`
	Permissions Permission `json:"permissions,string"`
}

func (p Person) user() *wireUser {
	return &wireUser{ID: p.ID, Username: p.Name, GlobalName: p.Nick, Discriminator: "0", Bot: p.Bot}
}

func (p Person) member() *wireMember {
	return &wireMember{Nick: p.Nick, Roles: []ID{}, JoinedAt: p.ID.Time().UTC(), Permissions: p.permissions()}
}
