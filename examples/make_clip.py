"""Makes the clip that `duplex` uses by default: python examples/make_clip.py VOICE.onnx clip.mp4

The voice is Piper's en_US-ljspeech-medium, which was trained on the public-domain LJ Speech data set.
"""

import sys

import av
import numpy as np
from PIL import Image, ImageDraw
from piper import PiperVoice

SECONDS, FRAME_RATE = 9, 5
QUESTIONS = {0.1: "What color is the ball in this video?", 6.05: "Is it moving?"}


def main(voice_file: str, output: str) -> None:
    voice = PiperVoice.load(voice_file)
    rate = voice.config.sample_rate
    sound = np.zeros(SECONDS * rate, np.float32)
    for start, text in QUESTIONS.items():
        speech = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text)])
        sound[int(start * rate) :][: len(speech)] = 0.7 * speech

    with av.open(output, "w") as container:
        video = container.add_stream("libx264", FRAME_RATE, width=320, height=240, pix_fmt="yuv420p")
        audio = container.add_stream("aac", rate, layout="mono", bit_rate=48_000)
        for index in range(SECONDS * FRAME_RATE):
            picture = Image.new("RGB", (320, 240), "skyblue")
            ImageDraw.Draw(picture).rectangle((0, 170, 320, 240), "green")
            ImageDraw.Draw(picture).circle((60 + 4 * index, 130), 45, "red")
            container.mux(video.encode(av.VideoFrame.from_image(picture)))
        frame = av.AudioFrame.from_ndarray(sound[None], "fltp", "mono")
        frame.sample_rate, frame.pts = rate, 0
        for packets in (audio.encode(frame), audio.encode(), video.encode()):
            container.mux(packets)


if __name__ == "__main__":
    main(*sys.argv[1:])
