package discord

import "github.com/bwmarrin/discordgo"

const (
	permissionUseExternalApps = 1 << 50
	// pictureRights show an embed and its picture in a message sent through the channel.
	pictureRights = discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
)

// Guest reports whether the bot is here only through a user's install.
func (in *Interaction) Guest() bool {
	return in.Context == InGroupChat || in.Context != InBotDM && in.Owners.Server == "" && in.Owners.User != ""
}

// sendRight is the permission that posting takes in this channel.
func (c Channel) sendRight() uint64 {
	if (&discordgo.Channel{Type: c.Type}).IsThread() {
		return discordgo.PermissionSendMessagesInThreads
	}
	return discordgo.PermissionSendMessages
}

// CanPost reports whether the bot may post and edit whole messages through the channel.
func (in *Interaction) CanPost() bool {
	if in.Guest() {
		return false
	}
	if in.Guild == "" || in.AppPermissions == nil {
		return true
	}
	return grants(*in.AppPermissions, pictureRights|in.ChannelInfo.sendRight())
}

// OpenChannels lists those of the channels named by options in which the bot is known to have a post's rights.
func (in *Interaction) OpenChannels() (open []ChannelID) {
	for id, c := range in.Data.Resolved.Channels {
		if !in.Guest() && grants(c.AppPermissions, pictureRights|c.sendRight()) {
			open = append(open, id)
		}
	}
	return open
}

// ForcedPrivate reports whether Discord will show every reply to the user alone.
func (in *Interaction) ForcedPrivate() bool {
	return in.Guest() && in.Member != nil && !grants(in.Member.Permissions, permissionUseExternalApps|in.ChannelInfo.sendRight())
}

// Manages reports whether the member has Manage Server.
func (m Member) Manages() bool { return grants(m.Permissions, discordgo.PermissionManageServer) }

func grants(held, needed uint64) bool {
	return held&needed == needed || held&discordgo.PermissionAdministrator != 0
}
