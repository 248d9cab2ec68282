// Package browsertest uses the pages as players do: in Chromium, with real pointer events, against the whole product.
// It holds only tests. Set TAPELESS_SCREENSHOTS to a folder to keep pictures of the pages.
package browsertest
