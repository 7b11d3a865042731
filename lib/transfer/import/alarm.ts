import ICAL from 'ical.js';

/** An iCalendar duration, such as -PT30M. */
export function secondsOf(duration: string | undefined): number | undefined {
  try {
    return duration ? ICAL.Duration.fromString(duration.toUpperCase()).toSeconds() : undefined;
  } catch {
    return undefined;
  }
}

/** How long before its task an alarm rings. Errand has none that ring afterwards. */
export function minutesBefore(trigger: string | undefined): number | undefined {
  const seconds = secondsOf(trigger);
  return seconds === undefined || seconds > 0 ? undefined : Math.round(Math.abs(seconds) / 60);
}
