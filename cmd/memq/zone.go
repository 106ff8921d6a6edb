package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// unreadZone returns TZ where Go, unable to read it, has fallen back on UTC without a word.
func unreadZone() string {
	tz := strings.TrimPrefix(os.Getenv("TZ"), ":")
	if tz == "" || tz == "UTC" || time.Local.String() != "UTC" {
		return ""
	}
	return tz
}

// honourPOSIXZone lets TZ be a rule, such as CST-8, as it may for date(1). Go reads such a
// rule only at the foot of a zone file, so it is given one that holds nothing else (RFC 8536).
func honourPOSIXZone() {
	rule := unreadZone()
	if rule == "" {
		return
	}
	const placeholder = "?"
	block := "TZif2" + strings.Repeat("\x00", 15+4*4) + "\x00\x00\x00\x01\x00\x00\x00\x02" + "\x00\x00\x00\x00\x00\x00" + placeholder + "\x00"
	if zone, err := time.LoadLocationFromTZData(rule, []byte(block+block+"\n"+rule+"\n")); err == nil {
		if name, _ := time.Now().In(zone).Zone(); name != placeholder {
			time.Local = zone
		}
	}
}

func zoneWarning() string {
	if tz := unreadZone(); tz != "" {
		return fmt.Sprintf("TZ=%s is not a zone, so UTC is used; set it to one such as Asia/Shanghai, or give --tz", tz)
	}
	return ""
}
