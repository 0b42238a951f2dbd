-- Does what the other scripts do, to keys that it does not declare and that a sharded server would keep apart.
local function on(name, command, ...)
  local key = P .. 'rehearsal:' .. name
  redis.call(command, key, ...)
  redis.call('DEL', key)
end

on('a', 'SET', cjson.encode({now_ms()}), 'PX', 1000)
on('b', 'HSET', 'field', 1)
on('c', 'ZADD', 'LT', 1, 'member')
on('d', 'LPUSH', 1)
on('e', 'XADD', 'MINID', 0, '*', 'field', 1)
