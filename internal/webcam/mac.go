package webcam

import (
	"cmp"
	"encoding/json"
	"os/exec"
	"slices"
)

func macNames() []string {
	report, _ := exec.Command("/usr/sbin/system_profiler", "SPCameraDataType", "-json").Output()
	return namesInProfile(report)
}

// namesInProfile sorts the cameras by their unique ids, as OpenCV does to number them.
func namesInProfile(report []byte) (names []string) {
	type camera struct {
		Name string `json:"_name"`
		ID   string `json:"spcamera_unique-id"`
	}
	var profile struct {
		Cameras []camera `json:"SPCameraDataType"`
	}
	_ = json.Unmarshal(report, &profile)
	slices.SortFunc(profile.Cameras, func(a, b camera) int { return cmp.Compare(a.ID, b.ID) })
	for _, found := range profile.Cameras {
		names = append(names, found.Name)
	}
	return names
}
