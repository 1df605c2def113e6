// The microphone button, and reading answers aloud.

import { button, h, icon, notify } from "./dom.js";

const SPEECH_LOUDNESS = 0.02;
const MS_OF_QUIET_TO_STOP = 1200;
const MS_TO_START_SPEAKING = 10000;
const MS_AT_MOST = 60000;
const MICROPHONE_FAULTS = {
  NotAllowedError: "The browser isn't allowed to use the microphone. Allow it for this site, or type your question.",
  NotFoundError: "I can't find a microphone. Plug one in, or type your question.",
};

// Some browsers list their voices only a while after they are first asked.
globalThis.speechSynthesis?.getVoices();

export const hush = () => globalThis.speechSynthesis?.cancel();

/** Only with a voice on this device: the others send the words to the browser's maker. */
export function speak(words) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  if (!local.length) return notify("This device has no English voice. Add one in its settings to hear answers.");
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = local.find((voice) => voice.default) ?? local[0];
  hush();
  speechSynthesis.speak(utterance);
}

export const listenButton = (words) =>
  button([icon("speaker"), h("span", {}, "Listen")], () => (globalThis.speechSynthesis?.speaking ? hush() : speak(words)), {
    class: "quiet listen",
    "aria-label": "Listen",
  });

/** Records until the speaker stops or presses again, and gives `onHeard` the words. */
export function microphoneButton(api, signal, onHeard) {
  let stopping = null;
  const control = button(icon("microphone"), () => (stopping ? stopping.abort() : listen()), {
    class: "round",
    "aria-label": "Ask by voice",
    "aria-pressed": "false",
    "data-repeats": true,
  });

  async function listen() {
    stopping = new AbortController();
    hush();
    try {
      const stream = await openMicrophone();
      api.put("/api/transcriber").catch(() => stopping?.abort());
      control.setAttribute("aria-pressed", "true");
      notify("I'm listening…");
      const audio = await record(stream, AbortSignal.any([signal, stopping.signal]));
      control.setAttribute("aria-pressed", "false");
      if (signal.aborted) return;
      notify("One moment…");
      const { text } = await api.post("/api/transcribe", audio);
      notify(text ? "" : "I didn't hear anything. Press the microphone, and try again.");
      if (text && !signal.aborted) onHeard(text);
    } finally {
      stopping = null;
    }
  }

  return control;
}

async function openMicrophone() {
  return navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => {
    throw new Error(MICROPHONE_FAULTS[error.name] ?? "The microphone won't start. Close other apps that use it.");
  });
}

async function record(stream, signal) {
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = (event) => resolve(event.data)));
  recorder.start();
  await untilQuiet(stream, signal);
  recorder.stop();
  stream.getTracks().forEach((track) => track.stop());
  return recorded;
}

async function untilQuiet(stream, signal) {
  const context = new AudioContext();
  const analyser = context.createMediaStreamSource(stream).connect(new AnalyserNode(context, { fftSize: 4096 }));
  const samples = new Float32Array(analyser.fftSize);
  const latest = performance.now() + MS_AT_MOST;
  let deadline = performance.now() + MS_TO_START_SPEAKING;
  while (!signal.aborted && performance.now() < Math.min(deadline, latest)) {
    await new Promise((resolve) => setTimeout(resolve, 80));
    analyser.getFloatTimeDomainData(samples);
    const loudness = Math.hypot(...samples) / Math.sqrt(samples.length);
    if (loudness > SPEECH_LOUDNESS) deadline = performance.now() + MS_OF_QUIET_TO_STOP;
  }
  context.close();
}
