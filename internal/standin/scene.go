package standin

import (
	"net/http"
	"slices"
	"strings"
)

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that the stand-in enforces.
const (
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	EmbedLinks    Permission = 1 << 14
	AttachFiles   Permission = 1 << 15
	SendInThreads Permission = 1 << 38

	// ChannelRights are all that the channel routes ask for.
	ChannelRights = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads

	manageGuild     Permission = 1 << 5
	mentionEveryone Permission = 1 << 17
	externalEmojis  Permission = 1 << 18
	useCommands     Permission = 1 << 31
	useExternalApps Permission = 1 << 50
)

// The values of an interaction's context, and of a command's contexts.
const (
	inServer    = 0
	inBotDM     = 1
	inGroupChat = 2
)

// The ways in which an application is installed.
const (
	serverInstall = 0
	userInstall   = 1
)

// guestFollowUps is how many follow-ups an interaction allows where the bot is not a member.
const guestFollowUps = 5

// A Scene is how the bot stands in a place. The zero value is a member with every right.
type Scene struct {
	// Denied are the permissions that the bot lacks. Replies by token need none.
	Denied Permission
	// Thread makes the channel a thread, where posting takes [SendInThreads].
	Thread bool
	// Installers, if there are any, have added the bot to their accounts, and
	// it is not a member here. Only they have its commands; anyone can press
	// its buttons. A place with no server is then a group chat.
	Installers []ID
	// NoExternalApps takes Use External Apps from the members of a server
	// with Installers, which makes every reply private without a word of warning.
	NoExternalApps bool
	// Blocked are the words for which AutoMod refuses a message here.
	Blocked []string
}

// GroupChat returns a place with no server. It needs a [Scene] with Installers.
func GroupChat(name string) Place { return Place{Channel: NamedID("group " + name)} }

// SetScene changes how the bot stands in a place from now on.
func (s *Server) SetScene(place Place, scene Scene) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channel(place).scene = scene
	if place.Guild == 0 {
		return
	}
	s.guilds[place.Guild] = true
	if scene.guest() {
		delete(s.guilds, place.Guild)
	}
}

func (c Scene) guest() bool { return len(c.Installers) > 0 }

func (ch *channel) context() int {
	switch {
	case ch.place.Guild != 0:
		return inServer
	case ch.scene.guest():
		return inGroupChat
	}
	return inBotDM
}

// appPermissions is an interaction's app_permissions. That of a bot which is
// not a member can look like a member's, though no channel route is open to it.
func (ch *channel) appPermissions() Permission {
	switch ch.context() {
	case inBotDM:
		return EmbedLinks | AttachFiles | mentionEveryone | externalEmojis
	case inGroupChat:
		return EmbedLinks | AttachFiles | mentionEveryone
	}
	return (ChannelRights | useCommands) &^ ch.scene.Denied
}

func (ch *channel) forcesPrivate() bool {
	return ch.place.Guild != 0 && ch.scene.guest() && ch.scene.NoExternalApps
}

// owners is an interaction's authorizing_integration_owners.
func (ch *channel) owners(installer ID) map[int]ID {
	if ch.scene.guest() {
		return map[int]ID{userInstall: installer}
	}
	return map[int]ID{serverInstall: ch.place.Guild}
}

// offers reports whether a person's client lists a command here.
func (ch *channel) offers(c Command, p Person) bool {
	install := serverInstall
	if ch.scene.guest() {
		install = userInstall
		if c.Guild != 0 || !slices.Contains(ch.scene.Installers, p.ID) {
			return false
		}
	}
	switch {
	case !slices.Contains(c.IntegrationTypes, install) && (c.IntegrationTypes != nil || install == userInstall):
		return false
	case c.Guild == 0 && c.Contexts != nil && !slices.Contains(c.Contexts, ch.context()):
		return false
	case ch.place.Guild == 0, c.Permissions == nil:
		return true
	}
	needed := Permission(parseID(*c.Permissions))
	return needed != 0 && p.permissions()&needed == needed // "0" is for administrators
}

// permit checks the bot's rights for a request on a channel route.
func (ch *channel) permit(c *call, d *draft) *Refusal {
	denied, send := ch.scene.Denied, SendMessages
	if ch.scene.Thread {
		send = SendInThreads
	}
	if ch.scene.guest() || denied&ViewChannel != 0 {
		return refuse(http.StatusForbidden, CodeMissingAccess, "Missing Access")
	}
	var needed Permission
	if c.route == ChannelCreate {
		needed |= send
	}
	if len(d.Embeds.value) > 0 {
		needed |= send | EmbedLinks
	}
	if len(c.uploads) > 0 {
		needed |= send | AttachFiles
	}
	if denied&needed != 0 {
		return refuse(http.StatusForbidden, CodeMissingPermissions, "Missing Permissions")
	}
	return nil
}

// moderate applies the place's AutoMod rules to a message, new or edited.
func (ch *channel) moderate(m Message) *Refusal {
	if slices.ContainsFunc(ch.scene.Blocked, func(word string) bool { return strings.Contains(m.Text(), word) }) {
		return refuse(http.StatusBadRequest, CodeBlocked, "Message was blocked by automatic moderation").excusedIf(true)
	}
	return nil
}
