// The server formats times and calendar days in the viewer's time zone.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `turnout_time_zone=${encodeURIComponent(timeZone)}; path=/console; max-age=31536000; samesite=lax`;
