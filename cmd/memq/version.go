package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"
)

// version is set by the linker in a release build.
var version string

func versionCommand() command {
	return command{
		name: "version", summary: "print the version and how it was built",
		define: func(*pflag.FlagSet) action {
			return func(context.Context, []string) error {
				return printText(fmt.Sprintf("memq %s %s %s/%s\n", buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH))
			}
		},
	}
}

// buildVersion falls back on the version that `go install` records.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
