package bot

import "github.com/bwmarrin/discordgo"

// The values of an interaction's context, and of a command's contexts.
const (
	inServer    = 0
	inBotDM     = 1
	inGroupChat = 2
)

const (
	permissionUseExternalApps = 1 << 50
	// pictureRights show an embed and its picture in a message sent through the channel.
	pictureRights = discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
)

// standing is what an interaction says of the bot's position in its channel.
type standing struct {
	Context        int     `json:"context"`
	AppPermissions *uint64 `json:"app_permissions,string"`
	Owners         struct {
		Server string `json:"0"`
		User   string `json:"1"`
	} `json:"authorizing_integration_owners"`
	ChannelInfo wireChannel `json:"channel"`
}

type wireChannel struct {
	Type discordgo.ChannelType `json:"type"`
	// AppPermissions come only with a channel that an option names.
	AppPermissions uint64 `json:"app_permissions,string"`
}

// guest reports whether the bot is here only through a user's install.
func (s standing) guest() bool {
	return s.Context == inGroupChat || s.Context != inBotDM && s.Owners.Server == "" && s.Owners.User != ""
}

// sendRight is the permission that posting takes in this channel.
func (c wireChannel) sendRight() uint64 {
	if (&discordgo.Channel{Type: c.Type}).IsThread() {
		return discordgo.PermissionSendMessagesInThreads
	}
	return discordgo.PermissionSendMessages
}

func (in *interaction) canPost() bool {
	if in.guest() {
		return false
	}
	if in.Guild == "" || in.AppPermissions == nil {
		return true
	}
	return grants(*in.AppPermissions, pictureRights|in.ChannelInfo.sendRight())
}

// openChannels lists those of the channels named by options in which the bot is known to have a post's rights.
func (in *interaction) openChannels() (open []ChannelID) {
	for id, c := range in.Data.Resolved.Channels {
		if !in.guest() && grants(c.AppPermissions, pictureRights|c.sendRight()) {
			open = append(open, id)
		}
	}
	return open
}

func (in *interaction) forcedPrivate() bool {
	return in.guest() && in.Member != nil && !grants(in.Member.Permissions, permissionUseExternalApps|in.ChannelInfo.sendRight())
}

func grants(held, needed uint64) bool {
	return held&needed == needed || held&discordgo.PermissionAdministrator != 0
}

// ref returns the routes to a message that the interaction has made or was pressed on.
func (in *interaction) ref(id MessageID, private bool) MessageRef {
	ref := MessageRef{Token: in.Token, Message: id}
	if !private && in.canPost() {
		ref.Channel = in.Channel
	}
	return ref
}
