-- For wrk. Arguments: a file of "conversation<TAB>body" lines, a path prefix, a name for this run, the key.
local lines, sent, prefix, run, headers = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    lines[#lines + 1] = { line:match("^(.-)\t(.*)$") }
  end
  prefix, run = args[2], args[3]
  headers = { Host = wrk.host, ["Content-Type"] = "application/json", Authorization = "Bearer " .. args[4] }
end

-- Each pass over the file makes new conversations, so no request is a repeat.
function request()
  local line, pass = lines[sent % #lines + 1], math.floor(sent / #lines)
  sent = sent + 1
  return wrk.format("POST", string.format("%s/%s-%s-%d/messages", prefix, line[1], run, pass), headers, line[2])
end

function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests": %d, "rate": %f, "p50": %f, "p99": %f, "errors": %d}',
    summary.requests, summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    e.connect + e.read + e.write + e.status + e.timeout))
end
